package dev.ringside.buildtools;

import static dev.ringside.buildtools.own.PerType.Way.AS_RESOURCE;
import static dev.ringside.buildtools.own.PerType.Way.MARKING;
import static dev.ringside.buildtools.own.PerType.Way.RIGHT;
import static dev.ringside.buildtools.own.Registry.Way.AS_A_CLASS;
import static dev.ringside.buildtools.own.Registry.Way.CHECKING;
import static dev.ringside.buildtools.own.Registry.Way.DOUBLING;
import static dev.ringside.buildtools.own.Registry.Way.FORGETTING;
import static dev.ringside.buildtools.own.Registry.Way.KEEPING;
import static dev.ringside.buildtools.own.Registry.Way.OF_EVERYTHING;
import static java.util.stream.Collectors.joining;

import dev.ringside.buildtools.OwnProcessors.Choice;
import dev.ringside.buildtools.own.Mark;
import dev.ringside.buildtools.own.PerType;
import dev.ringside.buildtools.own.Registry;
import dev.ringside.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The seeded sequences. {@code -Dseed=2 -Dsteps=20} gives other and longer ones. */
final class Sequences {
  private static final String ISOLATING = "isolating";
  private static final String AGGREGATING = "aggregating";
  private static final String DYNAMIC = "dynamic";
  private static final String UNDECLARED = "";
  private static final int STEPS = Integer.getInteger("steps", 6);

  private final Random random = new Random(Long.getLong("seed", 1));
  private final List<Sequence> all = new ArrayList<>();
  private final OwnProcessors own;

  private Sequences(OwnProcessors own) {
    this.own = own;
  }

  static List<Sequence> all(OwnProcessors own) throws IOException {
    Sequences sequences = new Sequences(own);
    sequences.addOwn();
    sequences.addReleased();
    sequences.addGradlesBlindSpots();
    return sequences.all;
  }

  private void addOwn() throws IOException {
    for (PerType.Way way : PerType.Way.values()) {
      add(Dialect.MARK, new Choice(way, ISOLATING));
    }
    for (Registry.Way way : Registry.Way.values()) {
      add(Dialect.MARK, new Choice(way, AGGREGATING));
    }
    for (String declared : List.of(DYNAMIC, AGGREGATING, UNDECLARED, " " + ISOLATING)) {
      add(Dialect.MARK, new Choice(RIGHT, declared));
    }
    for (String declared : List.of(DYNAMIC, ISOLATING, UNDECLARED)) {
      add(Dialect.MARK, new Choice(KEEPING, declared));
    }
    add(Dialect.MARK, new Choice(DOUBLING, UNDECLARED));
    add(Dialect.SOURCE_MARK, new Choice(RIGHT, ISOLATING));
    add(Dialect.SOURCE_MARK, new Choice(FORGETTING, AGGREGATING));
    add(Dialect.MARK, new Choice(MARKING, ISOLATING), new Choice(FORGETTING, AGGREGATING));
    add(Dialect.MARK, new Choice(MARKING, ISOLATING), new Choice(OF_EVERYTHING, DYNAMIC));
    add(Dialect.MARK, new Choice(AS_RESOURCE, DYNAMIC), new Choice(AS_A_CLASS, AGGREGATING));
    add(Dialect.MARK, new Choice(RIGHT, ISOLATING), new Choice(CHECKING, UNDECLARED));
  }

  private void addReleased() {
    for (int i = 0; i < 2; i++) {
      add("dagger", Released.DAGGER, Dialect.DAGGER);
      add("mapstruct", Released.MAPSTRUCT, Dialect.MAPSTRUCT);
      add("auto-service", Released.AUTO_SERVICE, Dialect.AUTO_SERVICE);
      add("spring-boot", Released.SPRING_BOOT, Dialect.SPRING_BOOT);
      add("dsl-json", Released.DSL_JSON, Dialect.DSL_JSON);
      add("classindex", Released.CLASSINDEX, Dialect.CLASSINDEX);
    }
  }

  /** Gradle leaves User.class as it is after each of these, whatever the processor. */
  private void addGradlesBlindSpots() throws IOException {
    Setup setup = own.setupOf(List.of(new Choice(RIGHT, ISOLATING)));
    Source user =
        Source.of(
            "package p; import java.util.*; @%s class User { Date date; int key = Relay.KEY; }"
                .formatted(Mark.class.getName()));
    Source relay = Source.of("package p; interface Relay { int KEY = Keys.KEY; }");
    Source keys = Source.of("package p; class Keys { static final int KEY = 1; }");
    Source otherKeys = Source.of("package p; class Keys { static final int KEY = 2; }");
    Source date = Source.of("package p; class Date {}");
    List<Source> first = List.of(user, relay, keys);
    all.add(new Sequence("relayed", setup, List.of(first, List.of(user, relay, otherKeys))));
    all.add(new Sequence("hidden", setup, List.of(first, List.of(user, relay, keys, date))));
  }

  private void add(Dialect dialect, Choice... choices) throws IOException {
    String name = Stream.of(choices).map(Choice::toString).collect(joining("-"));
    add(name.replace(' ', '_'), own.setupOf(List.of(choices)), dialect);
  }

  private void add(String name, Setup setup, Dialect dialect) {
    List<List<Source>> states =
        RandomProject.states(dialect, random, RandomProject.changes(random, STEPS));
    all.add(new Sequence("s" + all.size() + "-" + name, setup, states));
  }
}
