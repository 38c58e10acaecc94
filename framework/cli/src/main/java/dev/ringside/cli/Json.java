package dev.ringside.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Finding;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Round;
import dev.ringside.result.Skip;
import java.util.Collection;
import java.util.function.Function;

/** Results as JSON. The manual lists the names, which programs rely on. */
final class Json {
  private Json() {}

  static JsonObject of(AuditReport report) {
    JsonObject notRun = new JsonObject();
    report.notRun().forEach((check, reason) -> notRun.addProperty(check.name(), reason));
    JsonObject json = new JsonObject();
    json.addProperty("summary", report.summary());
    json.add("findings", array(report.findings(), Json::finding));
    json.add("accepted", array(report.accepted(), Json::finding));
    json.add("gone", texts(report.gone()));
    json.add("passed", texts(report.passed()));
    json.add("notRun", notRun);
    json.add("blocked", texts(report.blocked()));
    json.addProperty("compilations", report.compilations());
    return json;
  }

  static JsonObject of(Compilation compilation) {
    JsonObject json = new JsonObject();
    json.addProperty("succeeded", compilation.succeeded());
    json.addProperty("compiler", compilation.compiler());
    json.addProperty("release", compilation.release());
    json.add("processors", array(compilation.processors(), Json::processor));
    boolean hasClaims = compilation.recording().hasClaims();
    json.add("rounds", array(compilation.rounds(), round -> round(round, hasClaims)));
    if (!hasClaims && !compilation.invocations().isEmpty()) {
      json.add("leftDeferred", texts(compilation.leftDeferred()));
    }
    json.add("neverCalled", array(compilation.neverCalled(), Json::skip));
    json.add("generatedFiles", array(compilation.generatedFiles(), Json::file));
    json.add("messages", array(compilation.messages(), Json::message));
    return json;
  }

  static JsonArray texts(Collection<?> items) {
    return array(items, item -> new JsonPrimitive(item.toString()));
  }

  private static JsonObject finding(Finding finding) {
    JsonObject input = new JsonObject();
    finding
        .input()
        .forEach(file -> input.addProperty(file.path(), new String(file.bytes(), UTF_8)));
    JsonObject json = new JsonObject();
    json.addProperty("id", finding.id());
    json.addProperty("check", finding.check().name());
    json.addProperty("processor", finding.processor());
    json.addProperty("harm", finding.harm().name());
    json.addProperty("variation", finding.variation());
    json.addProperty("evidence", finding.evidence());
    json.addProperty("advice", finding.advice());
    json.addProperty("acceptedAs", finding.acceptedAs());
    json.add("input", input);
    json.add("options", texts(finding.options()));
    return json;
  }

  private static JsonObject processor(ProcessorInfo processor) {
    JsonObject json = new JsonObject();
    json.addProperty("name", processor.id().name());
    json.addProperty("className", processor.id().className());
    processor.supportedAnnotationTypes().ifPresent(types -> json.add("supports", texts(types)));
    return json;
  }

  private static JsonObject round(Round round, boolean hasClaims) {
    JsonObject json = new JsonObject();
    json.addProperty("number", round.number());
    json.addProperty("last", round.isLast());
    json.add("roots", texts(round.roots()));
    json.add("annotations", texts(round.annotations()));
    json.add("calls", array(round.invocations(), call -> call(call, hasClaims)));
    json.add("skipped", array(round.skipped(), Json::skip));
    json.add("unclaimed", texts(round.unclaimed()));
    return json;
  }

  private static JsonObject call(Invocation call, boolean hasClaims) {
    JsonObject json = new JsonObject();
    json.addProperty("processor", call.processorId().name());
    json.add("offered", texts(call.offered()));
    json.add("claimed", texts(call.claimed()));
    json.addProperty("threw", call.threw());
    if (!hasClaims) {
      json.add("deferred", texts(call.deferred()));
    }
    return json;
  }

  private static JsonObject skip(Skip skip) {
    JsonObject json = new JsonObject();
    json.addProperty("processor", skip.processorId().name());
    json.addProperty("reason", skip.reason().name());
    json.addProperty("explanation", skip.explanation());
    json.add(
        "starvedBy",
        texts(skip.starvations().stream().map(one -> one.by().name()).distinct().toList()));
    return json;
  }

  private static JsonObject file(GeneratedFile file) {
    JsonObject json = new JsonObject();
    json.addProperty("path", file.path());
    json.addProperty("location", file.location().name());
    json.addProperty("processor", file.processorId().name());
    json.addProperty("round", file.createdInRound());
    return json;
  }

  private static JsonObject message(Message message) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", message.kind().name());
    json.addProperty("text", message.text());
    message.file().ifPresent(file -> json.addProperty("file", file));
    message.line().ifPresent(line -> json.addProperty("line", line));
    message.processorId().ifPresent(id -> json.addProperty("processor", id.name()));
    return json;
  }

  private static <T> JsonArray array(Collection<T> items, Function<T, JsonElement> each) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(each.apply(item)));
    return array;
  }
}
