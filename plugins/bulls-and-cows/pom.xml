<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>bulls-and-cows</artifactId>
  <description>Bulls and cows, and its bot.</description>

  <properties>
    <plugin.name>Bulls and cows</plugin.name>
    <plugin.name.uk>Бики й корови</plugin.name.uk>
    <plugin.description.uk>Гра «Бики й корови» та комп’ютерний суперник.</plugin.description.uk>
    <japicmp.skip>false</japicmp.skip>
  </properties>
</project>
