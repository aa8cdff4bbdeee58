package office;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class BookingService {
  private final BookingRepository bookings;
  private final Consumer<Booking> listener;
  private final Clock clock;

  public boolean book(String room, Instant start, Duration length) {
    if (start.isBefore(clock.instant()) || length.isNegative() || length.toHours() > 8) {
      throw new IllegalArgumentException("Not a possible booking");
    }
    Instant end = start.plus(length);
    if (bookings.findByRoom(room).stream()
        .anyMatch(other -> other.getStart().isBefore(end) && other.getEnd().isAfter(start))) {
      return false;
    }
    Booking booking = new Booking(room, start, end);
    bookings.save(booking);
    listener.accept(booking);
    return true;
  }

  public boolean cancel(long id) {
    Booking booking = bookings.findById(id).orElseThrow(NoSuchElementException::new);
    if (Duration.between(clock.instant(), booking.getStart()).toHours() < 24) {
      return false;
    }
    bookings.delete(booking);
    return true;
  }
}
