<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>pencil-wars-extras</artifactId>
  <description>Order limit, simultaneous orders, the barbarian and the fort.</description>

  <properties>
    <plugin.name>Pencil wars extras</plugin.name>
    <plugin.name.uk>Додатки до олівцевих війн</plugin.name.uk>
    <plugin.description.uk>Обмеження наказів, одночасні накази, варвар і фортеця.</plugin.description.uk>
    <plugin.dependencies>folded-sheet@&gt;=${project.version}, pencil-wars@&gt;=${project.version}</plugin.dependencies>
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
      <artifactId>pencil-wars</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
