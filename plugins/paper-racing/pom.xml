<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>paper-racing</artifactId>
  <description>Races on hand-drawn tracks, and the house rule of pits.</description>

  <properties>
    <plugin.name>Paper racing</plugin.name>
    <plugin.name.uk>Паперові перегони</plugin.name.uk>
    <plugin.description.uk>Перегони мальованими трасами й домашнє правило «Ями».</plugin.description.uk>
    <!-- The last jar has JTS in it already, and must not be taken for the plain one. -->
    <maven.jar.forceCreation>true</maven.jar.forceCreation>
    <japicmp.skip>false</japicmp.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <version>1.20.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A plugin is one jar, so JTS goes inside it. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <minimizeJar>true</minimizeJar>
          <filters>
            <filter>
              <artifact>org.locationtech.jts:*</artifact>
              <excludes>
                <exclude>META-INF/**</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
