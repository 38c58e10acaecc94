package dev.ringside.compiletesting;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.reflect.ClassPath;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class SameApiTest {
  private static final String THEIRS = "com.google.testing.compile";
  private static final String OURS = Compiler.class.getPackageName();

  @Test
  void everyPublicMemberHasItsCounterpart() throws Exception {
    List<String> theirs = new ArrayList<>();
    List<String> ours = new ArrayList<>();
    for (ClassPath.ClassInfo info :
        ClassPath.from(getClass().getClassLoader()).getTopLevelClasses(THEIRS)) {
      if (Modifier.isPublic(info.load().getModifiers())) {
        describe(info.load(), theirs);
        describe(Class.forName(info.getName().replace(THEIRS, OURS)), ours);
      }
    }

    assertThat(theirs.size()).isAtLeast(150);
    assertThat(ours).containsAtLeastElementsIn(theirs);
    ours.removeAll(theirs);
    assertThat(ours)
        .containsExactly(
            "public dev.ringside.result.Compilation " + OURS + ".Compilation.ringside()");
  }

  /** Generic signatures, with modifiers, exceptions, deprecation and the visible supertypes. */
  private static void describe(Class<?> type, List<String> lines) {
    List<String> own = new ArrayList<>(List.of(type.toGenericString()));
    Class<?> parent = type.getSuperclass();
    for (; parent != null && !isVisible(parent.getModifiers()); parent = parent.getSuperclass()) {
      assertThat(
              Stream.of(parent.getDeclaredMethods())
                  .filter(one -> Modifier.isPublic(one.getModifiers()))
                  .toList())
          .isEmpty();
    }
    own.add(type.getName() + " extends " + parent + Arrays.toString(type.getGenericInterfaces()));
    Stream.<Executable>concat(
            Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .forEach(member ->
            own.add(
                member.toGenericString()
                    + (member.isAnnotationPresent(Deprecated.class) ? " deprecated" : "")));
    Stream.of(type.getFields()).forEach(field -> own.add(field.toGenericString()));
    own.forEach(line -> lines.add(line.replace(THEIRS, OURS)));
    Stream.of(type.getDeclaredClasses())
        .filter(nested -> isVisible(nested.getModifiers()))
        .forEach(nested -> describe(nested, lines));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
