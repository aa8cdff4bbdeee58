package office;

import java.util.List;
import java.util.Optional;

public interface Repository<T, K> {
  Optional<T> findById(K id);

  List<T> findAll();

  <S extends T> S save(S entity);

  void delete(T entity);
}
