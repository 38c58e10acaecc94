<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets .ci/check-jar ask Maven what a user of the installed jar gets. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>user</groupId>
  <artifactId>user</artifactId>
  <version>1</version>

  <properties>
    <ringside.version>0.1.0-SNAPSHOT</ringside.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ringside</groupId>
      <artifactId>ringside</artifactId>
      <version>${ringside.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>
