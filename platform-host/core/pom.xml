<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>arkush</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>platform-core</artifactId>
  <description>Matches, people, screens, live play, the library and installing, with no screen or database.</description>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.zerodeplibs</groupId>
      <artifactId>zerodep-web-push-java</artifactId>
      <version>2.1.5</version>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.2</version>
      <exclusions>
        <!-- Its matching needs no arbitrary precision. -->
        <exclusion>
          <groupId>org.apfloat</groupId>
          <artifactId>apfloat</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
