<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>paper-war</artifactId>
  <description>Paper war and its bots.</description>

  <properties>
    <plugin.name>Paper war</plugin.name>
    <plugin.name.uk>Паперова війна</plugin.name.uk>
    <plugin.description.uk>Паперова війна та комп’ютерні суперники.</plugin.description.uk>
    <japicmp.skip>false</japicmp.skip>
    <plugin.dependencies>folded-sheet@&gt;=${project.version}</plugin.dependencies>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>folded-sheet</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
