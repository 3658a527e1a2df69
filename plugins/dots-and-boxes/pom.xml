<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>dots-and-boxes</artifactId>
  <description>Dots and boxes for two to four, and its bot.</description>

  <properties>
    <plugin.name>Dots and boxes</plugin.name>
    <plugin.name.uk>Точки й квадрати</plugin.name.uk>
    <plugin.description.uk>Гра для двох, трьох чи чотирьох і комп’ютерний суперник.</plugin.description.uk>
  </properties>
</project>
