<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>paper-football</artifactId>
  <description>Paper football, paper hockey and paper soccer.</description>

  <properties>
    <plugin.name>Paper football</plugin.name>
    <plugin.name.uk>Паперовий футбол</plugin.name.uk>
    <plugin.description.uk>Паперовий футбол, мініфутбол і футбол із сітками.</plugin.description.uk>
  </properties>
</project>
