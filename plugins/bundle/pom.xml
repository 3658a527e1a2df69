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

  <artifactId>bundle</artifactId>
  <packaging>pom</packaging>
  <description>Gathers the bundled plugins' jars in one folder, for the package and the host's tests.</description>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>bulls-and-cows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>dots-and-boxes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>five-in-a-row</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>folded-sheet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>own-army</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>paper-war</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>pencil-wars</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>pencil-wars-extras</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>sea-battle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>sea-battle-improved</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>sea-battle-mini</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>sea-battle-world</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>three-hit-headquarters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>noughts-and-crosses</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>dots</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>virus-war</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>paper-football</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>fox-hunt</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>dictionary</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>word-games</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>paper-racing</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>connect-the-numbers</artifactId>
      <version>${project.version}</version>
    </dependency>
  <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-engine</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>bundle</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <inlineDescriptors>
            <inlineDescriptor>
              <id>bundle</id>
              <includeBaseDirectory>false</includeBaseDirectory>
              <formats>
                <format>dir</format>
              </formats>
              <files>
                <file>
                  <source>reserved-ids.txt</source>
                  <outputDirectory>plugins</outputDirectory>
                </file>
              </files>
              <dependencySets>
                <dependencySet>
                  <outputDirectory>plugins</outputDirectory>
                  <useProjectArtifact>false</useProjectArtifact>
                  <useTransitiveDependencies>false</useTransitiveDependencies>
                </dependencySet>
              </dependencySets>
            </inlineDescriptor>
          </inlineDescriptors>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>one-file-plugins</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="bundle" location="${project.build.directory}/bundle"/>
                <copy todir="${bundle}/examples">
                  <fileset dir="../examples" includes="*.java,*.toml"/>
                </copy>
                <apply executable="${java.home}/bin/java" parallel="true" failonerror="true">
                  <arg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="-cp"/>
                  <arg pathref="maven.compile.classpath"/>
                  <arg value="org.arkush.engine.sources.Packer"/>
                  <arg value="${bundle}/plugins"/>
                  <arg value="${bundle}/examples"/>
                  <fileset dir="../examples" includes="*.java"/>
                </apply>
                <!-- The rest are left to be installed. -->
                <move todir="${bundle}/plugins">
                  <fileset dir="${bundle}/examples" includes="domineering-*.jar,misere-*.jar,pie-*.jar"/>
                </move>
                <copy todir="${bundle}/more-games">
                  <fileset dir="../more-games/src/main/java"/>
                </copy>
                <apply executable="${java.home}/bin/java" parallel="true" failonerror="true" type="both">
                  <arg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="-cp"/>
                  <arg pathref="maven.compile.classpath"/>
                  <arg value="org.arkush.engine.sources.Packer"/>
                  <arg value="${bundle}/plugins"/>
                  <arg value="${bundle}/more-games"/>
                  <fileset dir="../more-games/src/main/java" includes="*"/>
                </apply>
                <apply executable="${java.home}/bin/java" parallel="true" failonerror="true" type="dir">
                  <arg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="-cp"/>
                  <arg pathref="maven.compile.classpath"/>
                  <arg value="org.arkush.engine.sources.Packer"/>
                  <arg value="${bundle}/plugins"/>
                  <arg value="${bundle}/languages"/>
                  <dirset dir="../languages" includes="*"/>
                </apply>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
