<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>three-hit-headquarters</artifactId>
  <description>A headquarters that takes three hits, and the variant tanchyky.</description>

  <properties>
    <plugin.name>Three-hit headquarters</plugin.name>
    <plugin.name.uk>Штаб на три влучання</plugin.name.uk>
    <plugin.description.uk>Штаб, який витримує три влучання, і варіант «Танчики».</plugin.description.uk>
    <plugin.dependencies>folded-sheet@&gt;=${project.version}, paper-war@&gt;=${project.version}</plugin.dependencies>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>folded-sheet</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>paper-war</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
