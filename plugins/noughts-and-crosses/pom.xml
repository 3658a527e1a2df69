<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>noughts-and-crosses</artifactId>
  <description>House rules for five in a row, four and six in a row, order and chaos, and SOS.</description>

  <properties>
    <plugin.name>Noughts and crosses</plugin.name>
    <plugin.name.uk>Хрестики-нулики</plugin.name.uk>
    <plugin.description.uk>Домашні правила для «П’яти в ряд», «Чотири в ряд», «Шість у ряд», «Порядок і хаос» та SOS.</plugin.description.uk>
    <plugin.dependencies>five-in-a-row@&gt;=${project.version}</plugin.dependencies>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>five-in-a-row</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
