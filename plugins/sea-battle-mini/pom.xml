<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>sea-battle-mini</artifactId>
  <description>Mini sea battle, for playing with a small child.</description>

  <properties>
    <plugin.name>Mini sea battle</plugin.name>
    <plugin.name.uk>Малий морський бій</plugin.name.uk>
    <plugin.description.uk>Морський бій для гри з малою дитиною.</plugin.description.uk>
    <plugin.dependencies>sea-battle@&gt;=${project.version}</plugin.dependencies>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>sea-battle</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
