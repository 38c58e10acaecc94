<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>demo</groupId>
  <artifactId>main</artifactId>
  <version>1</version>
  <dependencies><!-- dependencies --></dependencies>
  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>${kotlin.version}</version>
        <configuration>
          <useDaemon>false</useDaemon>
          <includeCompileClasspath>true</includeCompileClasspath>
          <!-- The processors are on the class path, but kapt does nothing without some path. -->
          <annotationProcessorPaths>
            <path>
              <groupId>org.jetbrains.kotlin</groupId>
              <artifactId>kotlin-stdlib</artifactId>
              <version>${kotlin.version}</version>
            </path>
          </annotationProcessorPaths>
          <annotationProcessorArgs>mapstruct.suppressGeneratorTimestamp=true</annotationProcessorArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
