<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>own-army</artifactId>
  <description>Paper war with units that each player draws freehand.</description>

  <properties>
    <plugin.name>An army of one’s own</plugin.name>
    <plugin.name.uk>Власне військо</plugin.name.uk>
    <plugin.description.uk>Паперова війна, у якій кожен малює свої фігури від руки.</plugin.description.uk>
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
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>three-hit-headquarters</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
