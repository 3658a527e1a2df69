<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>__PACKAGE__</groupId>
  <artifactId>__ID__</artifactId>
  <version>1.0.0</version>
  <!-- People see the name, the description and the author before they agree to install it. -->
  <name>__NAME__</name>
  <description>A new plugin for Arkush.</description>

  <properties>
    <plugin.author>${user.name}</plugin.author>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>arkush</id>
      <url>file://${project.basedir}/lib</url>
      <releases>
        <checksumPolicy>ignore</checksumPolicy>
      </releases>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-api</artifactId>
      <version>__VERSION__</version>
      <scope>provided</scope>
    </dependency>
__DEPENDENCIES__    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-testkit</artifactId>
      <version>__VERSION__</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Writes the index of the classes marked @Extension. -->
          <annotationProcessorPaths>
            <path>
              <groupId>org.pf4j</groupId>
              <artifactId>pf4j</artifactId>
              <version>3.16.1</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Name>${project.name}</Plugin-Name>
              <Plugin-Description>${project.description}</Plugin-Description>
              <Plugin-Provider>${plugin.author}</Plugin-Provider>
              <Plugin-Requires>&gt;=__VERSION__</Plugin-Requires>
              <Plugin-Dependencies>__NEEDS__</Plugin-Dependencies>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
