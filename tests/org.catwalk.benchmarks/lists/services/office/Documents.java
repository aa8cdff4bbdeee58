package office;

import java.io.IOException;
import java.util.List;

public interface Documents {
  List<String> read(String name) throws IOException;

  void archive(String name) throws IOException;
}
