<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>word-games</artifactId>
  <description>Word field, hangman, and words from a word.</description>

  <properties>
    <plugin.name>Word games</plugin.name>
    <plugin.name.uk>Ігри в слова</plugin.name.uk>
    <plugin.description.uk>«Поле слів», «Відгадай слово» та «Слова зі слова».</plugin.description.uk>
    <plugin.dependencies>dictionary@&gt;=${project.version}</plugin.dependencies>
    <japicmp.skip>false</japicmp.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>dictionary</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
