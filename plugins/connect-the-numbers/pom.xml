<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>connect-the-numbers</artifactId>
  <description>A freehand game for small children.</description>

  <properties>
    <plugin.name>Connect the numbers</plugin.name>
    <plugin.name.uk>З’єднай числа</plugin.name.uk>
    <plugin.description.uk>Гра для малечі, у якій малюють від руки.</plugin.description.uk>
    <japicmp.skip>false</japicmp.skip>
  </properties>
</project>
