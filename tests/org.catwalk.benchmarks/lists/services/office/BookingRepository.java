package office;

import java.util.List;

public interface BookingRepository extends Repository<Booking, Long> {
  List<Booking> findByRoom(String room);
}
