<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>five-in-a-row</artifactId>
  <description>Five in a row, tic-tac-toe and their bot.</description>

  <properties>
    <plugin.name>Five in a row</plugin.name>
    <plugin.name.uk>П’ять у ряд</plugin.name.uk>
    <plugin.description.uk>«П’ять у ряд», хрестики-нулики й комп’ютерний суперник.</plugin.description.uk>
    <japicmp.skip>false</japicmp.skip>
  </properties>
</project>
