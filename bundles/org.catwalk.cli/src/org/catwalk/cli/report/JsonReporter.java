package org.catwalk.cli.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.cli.generation.TestFile;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Reach;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.source.check.Remark;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.Revision;
import org.eclipse.jdt.annotation.Nullable;

/** The report for programs. Its names are a public interface. */
final class JsonReporter implements Reporter {
  private static final int FORMAT = 1;

  private final Writer out;
  private final JsonWriter json;
  private final boolean sequences;
  private boolean begun;

  JsonReporter(Writer out, boolean sequences) {
    this.out = out;
    this.sequences = sequences;
    json = new JsonWriter(out);
    json.setIndent("  ");
  }

  @Override
  public void add(Result result, @Nullable Delivery delivery) throws IOException {
    if (!begun) {
      begun = true;
      json.beginObject().name("format").value(FORMAT).name("classes").beginArray();
    }
    Report report = result.report();
    boolean complete = report.status() == Status.COMPLETE;
    json.beginObject();
    json.name("class").value(report.className());
    json.name("complete").value(complete);
    json.name("stoppedBy").value(complete ? null : Words.of(report.status()));
    json.name("convention").value(report.convention().name());
    array("operations", report.operations(), this::operation);
    array("skipped", report.skipped(), this::skipped);
    array("cycles", report.cycles(), count -> json.value(count.longValue()));
    reach(report.reach());
    summary(report.summary());
    array("histogram", report.partitionSizes(), this::bar);
    array("findings", report.findings(), this::finding);
    texts("notes", report.notes());
    if (result.request().settings().get(Settings.MODALITY).includes(Modality.VALIDATION)) {
      oracle(result.review());
    }
    if (delivery != null) {
      suite(delivery);
    }
    if (sequences) {
      sequences(result);
    }
    json.endObject();
  }

  @Override
  public void finish() throws IOException {
    if (begun) {
      json.endArray().endObject();
      out.write('\n');
    }
  }

  private void reach(Reach reach) throws IOException {
    json.name("reach").beginObject().name("executed").value(reach.executed());
    array(
        "sequences",
        reach.rows(),
        row -> {
          json.beginObject();
          texts("sequence", row.sequence().statements());
          json.name("outcome").value(row.outcome().text()).endObject();
        });
    array(
        "uncovered",
        reach.uncovered(),
        place ->
            json.beginObject()
                .name("class")
                .value(place.className())
                .name("file")
                .value(place.file())
                .name("line")
                .value(place.line())
                .endObject());
    json.endObject();
  }

  private void operation(Operation operation) throws IOException {
    json.beginObject();
    json.name("signature").value(operation.member().signature());
    json.name("kind").value(Words.of(operation.kind()));
    json.name("partitions").value(operation.partitions());
    texts("boundaries", operation.boundaries());
    Sequence witness = operation.witness();
    if (witness == null) {
      json.name("witness").nullValue();
    } else {
      texts("witness", witness.statements());
    }
    json.name("problem").value(operation.problem());
    json.endObject();
  }

  private void skipped(Report.Skipped skipped) throws IOException {
    json.beginObject();
    json.name("signature").value(skipped.member().signature());
    json.name("reason").value(skipped.reason());
    json.endObject();
  }

  private void summary(Summary summary) throws IOException {
    json.name("summary").beginObject();
    json.name("executed").value(summary.executed());
    json.name("nominal").value(summary.nominal());
    json.name("exceptions").value(summary.exceptions());
    json.name("passed").value(summary.passed());
    json.name("failed").value(summary.failed());
    json.name("unchecked").value(summary.unchecked());
    json.name("questions").value(summary.questions());
    json.name("permutations").value(summary.permutations());
    json.name("samples").value(summary.samples());
    json.name("branches").beginObject();
    json.name("covered").value(summary.coveredBranches());
    json.name("total").value(summary.branches());
    json.endObject().endObject();
  }

  private void oracle(Review review) throws IOException {
    json.name("oracle").beginObject();
    json.name("file").value(review.file().path().toString());
    List<Question> open = review.open(Question.Kind.NEW);
    json.name("open").value(open.size());
    array("stale", review.open(Question.Kind.STALE), this::stale);
    if (sequences) {
      array("questions", open, this::question);
    }
    json.endObject();
  }

  private void suite(Delivery delivery) throws IOException {
    TestClass behaviour = delivery.suite().behaviour();
    Suite.Strength strength = behaviour.suite().strength();
    json.name("suite").beginObject();
    json.name("junit").value(behaviour.dialect().isJUnit4() ? 4 : 5);
    array("files", delivery.files(), this::file);
    json.name("branches").beginObject();
    json.name("covered")
        .value(strength.coveredBranches())
        .name("total")
        .value(strength.branches())
        .endObject();
    json.name("mutants").beginObject();
    json.name("killed")
        .value(strength.killedMutants())
        .name("total")
        .value(strength.mutants())
        .endObject();
    array("checks", delivery.suite().remarks(), this::remark);
    texts("notes", behaviour.suite().notes());
    json.endObject();
  }

  private void file(TestFile file) throws IOException {
    Revision revision = file.revision();
    json.beginObject();
    json.name("class").value(file.tests().qualifiedName());
    json.name("file").value(file.path().toString());
    json.name("action").value(Words.of(revision.action()));
    json.name("tests").value(file.tests().drafts().size());
    json.name("kept").value(revision.kept());
    json.name("problem").value(revision.reason().isEmpty() ? null : revision.reason());
    json.endObject();
  }

  private void remark(Remark remark) throws IOException {
    json.beginObject();
    json.name("test").value(remark.test());
    json.name("action").value(Words.of(remark.measure()));
    json.name("reason").value(remark.reason());
    json.endObject();
  }

  private void stale(Question question) throws IOException {
    json.beginObject();
    json.name("reason").value(question.remark());
    texts("sequences", question.entries().stream().map(Entry::sequence).toList());
    json.endObject();
  }

  private void question(Question question) throws IOException {
    json.beginObject();
    texts("sequence", question.statements());
    json.name("outcome").value(question.outcome());
    texts("likewise", question.likewise());
    json.endObject();
  }

  private void bar(Report.PartitionSize bar) throws IOException {
    json.beginObject();
    json.name("samples").value(bar.samples());
    json.name("partitions").value(bar.partitions());
    json.endObject();
  }

  private void finding(Finding finding) throws IOException {
    json.beginObject();
    json.name("kind").value(finding.kind().id());
    json.name("severity").value(Words.of(finding.severity()));
    json.name("class").value(finding.place().className());
    json.name("member").value(finding.member());
    json.name("file").value(finding.place().file());
    json.name("line").value(finding.place().line());
    json.name("message").value(finding.message());
    texts("sequence", finding.statements());
    json.endObject();
  }

  private void sequences(Result result) throws IOException {
    json.name("sequences").beginArray();
    for (int i = 0; i < result.report().cycles().size(); i++) {
      int cycle = i;
      Rows.all(result, cycle, row -> row(cycle, row));
    }
    json.endArray();
  }

  private void row(int cycle, Row row) throws IOException {
    json.beginObject();
    json.name("cycle").value(cycle);
    texts("sequence", row.sequence().statements());
    json.name("outcome").value(row.outcome().text());
    json.name("returned").value(row.outcome().returned());
    json.name("varying").value(row.outcome().varying());
    json.name("verdict").value(Words.of(row.verdict()));
    json.name("extended").value(row.extended());
    json.endObject();
  }

  private void texts(String name, List<String> texts) throws IOException {
    array(name, texts, json::value);
  }

  private <T> void array(String name, List<T> elements, Element<T> writer) throws IOException {
    json.name(name).beginArray();
    for (T element : elements) {
      writer.write(element);
    }
    json.endArray();
  }

  private interface Element<T> {
    void write(T element) throws IOException;
  }
}
