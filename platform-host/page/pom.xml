<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>arkush</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>platform-page</artifactId>
  <description>The code that runs in the browser, bundled into a jar for the server to serve.</description>

  <properties>
    <maven.source.skip>true</maven.source.skip>
    <npm.install>ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund</npm.install>
  </properties>

  <profiles>
    <profile>
      <id>own-node</id>
      <activation>
        <property>
          <name>!fetch-node</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <configuration>
              <executable>npm</executable>
            </configuration>
            <executions>
              <execution>
                <id>install</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>${npm.install}</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>bundle</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run build</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- ./arkush builds with -Dfetch-node on a machine that has no Node of its own, or too old a one. -->
    <profile>
      <id>fetched-node</id>
      <activation>
        <property>
          <name>fetch-node</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.eirslett</groupId>
            <artifactId>frontend-maven-plugin</artifactId>
            <version>1.15.4</version>
            <configuration>
              <nodeVersion>v20.20.2</nodeVersion>
              <installDirectory>${project.build.directory}</installDirectory>
            </configuration>
            <executions>
              <execution>
                <id>fetch-node</id>
                <goals>
                  <goal>install-node-and-npm</goal>
                </goals>
              </execution>
              <execution>
                <id>install</id>
                <goals>
                  <goal>npm</goal>
                </goals>
                <configuration>
                  <arguments>${npm.install}</arguments>
                </configuration>
              </execution>
              <execution>
                <id>bundle</id>
                <goals>
                  <goal>npm</goal>
                </goals>
                <configuration>
                  <arguments>run build</arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
