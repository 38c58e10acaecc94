/** Tests of the build models against real Gradle and Maven. There is no main code. */
package dev.ringside.buildtools;
