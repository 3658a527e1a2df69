<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>arkush</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>plugins</artifactId>
  <packaging>pom</packaging>
  <description>The bundled plugins: one module and one jar each.</description>

  <modules>
    <module>sea-battle</module>
    <module>sea-battle-improved</module>
    <module>sea-battle-mini</module>
    <module>sea-battle-world</module>
    <module>folded-sheet</module>
    <module>paper-war</module>
    <module>three-hit-headquarters</module>
    <module>own-army</module>
    <module>pencil-wars</module>
    <module>pencil-wars-extras</module>
    <module>five-in-a-row</module>
    <module>dots-and-boxes</module>
    <module>bulls-and-cows</module>
    <module>noughts-and-crosses</module>
    <module>dots</module>
    <module>virus-war</module>
    <module>paper-football</module>
    <module>fox-hunt</module>
    <module>dictionary</module>
    <module>word-games</module>
    <module>paper-racing</module>
    <module>connect-the-numbers</module>
    <module>examples</module>
    <module>more-games</module>
    <module>bundle</module>
  </modules>

  <properties>
    <plugin.dependencies/>
    <!-- These tests play whole matches, and so earn the optimising compiler's time back. -->
    <test.jvm>-XX:CompileThresholdScaling=2 -XX:+UseSerialGC</test.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp-maven-plugin</artifactId>
          <configuration>
            <parameter>
              <!-- It takes a record that now implements a generic interface, such as TurnBased, for one that lacks the method. -->
              <overrideCompatibilityChangeParameters>
                <overrideCompatibilityChangeParameter>
                  <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE</compatibilityChange>
                  <binaryCompatible>true</binaryCompatible>
                  <sourceCompatible>true</sourceCompatible>
                  <semanticVersionLevel>MINOR</semanticVersionLevel>
                </overrideCompatibilityChangeParameter>
              </overrideCompatibilityChangeParameters>
            </parameter>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Name>${plugin.name}</Plugin-Name>
              <Plugin-Name-uk>${plugin.name.uk}</Plugin-Name-uk>
              <Plugin-Description-uk>${plugin.description.uk}</Plugin-Description-uk>
              <Plugin-Description>${project.description}</Plugin-Description>
              <Plugin-Provider>Arkush</Plugin-Provider>
              <Plugin-Requires>&gt;=${project.parent.version}</Plugin-Requires>
              <Plugin-Dependencies>${plugin.dependencies}</Plugin-Dependencies>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
