package office;


public interface Preferences {
  enum Channel {
    EMAIL,
    SMS,
    NONE
  }

  Channel channelOf(long customer);

  boolean isQuiet(long customer);
}
