<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>arkush</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>distribution</artifactId>
  <description>The package, its start scripts, and the end-to-end tests that run on it.</description>

  <properties>
    <!-- All of Java SE, since a stranger's plugin may use any of it. The rest is TLS, jars as folders, what libraries ask for, and the compiler for one-file plugins. -->
    <runtime.modules>java.se,jdk.crypto.ec,jdk.zipfs,jdk.management,jdk.net,jdk.unsupported,jdk.localedata,jdk.charsets,jdk.compiler</runtime.modules>
    <runtime.options>--add-modules=${runtime.modules} --include-locales=en,uk --strip-java-debug-attributes --no-header-files --no-man-pages</runtime.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>platform-app</artifactId>
    </dependency>
    <!-- Only for the order of the build: no plugin is on the class path. -->
    <dependency>
      <groupId>org.arkush</groupId>
      <artifactId>bundle</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>arkush</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>javadoc</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/javadoc"/>
                <!-- With no index it needs no script of anybody else's. -->
                <javadoc executable="${java.home}/bin/javadoc" destdir="${project.build.directory}/javadoc" failonerror="true"
                         classpathref="maven.compile.classpath" encoding="UTF-8" docencoding="UTF-8" charset="UTF-8" noindex="true" nohelp="true"
                         useexternalfile="true" windowtitle="Arkush" doctitle="Arkush for authors"
                         packagenames="org.arkush.api.*,org.arkush.seabattle,org.arkush.foldedsheet,org.arkush.paperwar,org.arkush.pencilwars,org.arkush.bullsandcows,org.arkush.fiveinarow,org.arkush.foxhunt,org.arkush.paperracing,org.arkush.connectthenumbers,org.arkush.dictionary,org.arkush.wordgames">
                  <arg line="-quiet -notimestamp -Xdoclint:none -J-XX:TieredStopAtLevel=1"/>
                  <classpath>
                    <fileset dir="../plugins/folded-sheet/target" includes="folded-sheet-${project.version}.jar"/>
                  </classpath>
                  <sourcepath>
                    <dirset dir=".." includes="platform-api/src/main/java,plugins/*/src/main/java"/>
                  </sourcepath>
                  <source file="../platform-host/testkit/src/main/java/org/arkush/testkit/Playtest.java"/>
                </javadoc>
              </target>
            </configuration>
          </execution>
          <!-- The manual links to files that lie elsewhere in the package than in the source. -->
          <execution>
            <id>manual</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/manual"/>
                <copy todir="${project.build.directory}/manual">
                  <fileset dir="../docs"/>
                  <fileset file="../platform-host/web/src/main/resources/org/arkush/web/openapi.yaml"/>
                </copy>
                <replace dir="${project.build.directory}/manual" includes="**/*.md" encoding="UTF-8">
                  <replacefilter token="../plugins/examples/" value="../examples/"/>
                  <replacefilter token="../plugins/more-games/src/main/java/" value="../more-games/"/>
                  <replacefilter token="../platform-host/web/src/main/resources/org/arkush/web/" value=""/>
                </replace>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <recompressZippedFiles>false</recompressZippedFiles>
          <descriptors>
            <descriptor>src/assembly.xml</descriptor>
          </descriptors>
          <formats>
            <format>dir</format>
            <format>zip</format>
          </formats>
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
    </plugins>
  </build>

  <profiles>
    <!-- Also makes arkush-with-java.zip: the package with a Java of its own, for the system that builds it. -->
    <profile>
      <id>with-java</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>jlink</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="${project.build.directory}/runtime" removeNotFollowedSymlinks="true"/>
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <arg line="${runtime.options}"/>
                      <arg value="--output=${project.build.directory}/runtime"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>with-java</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <appendAssemblyId>true</appendAssemblyId>
                  <descriptors>
                    <descriptor>src/assembly-with-java.xml</descriptor>
                  </descriptors>
                  <formats>
                    <format>zip</format>
                  </formats>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- With -Dwindows.jdk=FOLDER, a Windows JDK of this one's major version, also makes arkush-windows.zip. -->
    <profile>
      <id>windows</id>
      <activation>
        <property>
          <name>windows.jdk</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>jlink-windows</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="${project.build.directory}/windows-runtime"/>
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <arg line="${runtime.options}"/>
                      <arg value="--module-path=${windows.jdk}/jmods"/>
                      <arg value="--output=${project.build.directory}/windows-runtime"/>
                    </exec>
                    <!-- Java cannot even find itself in a folder whose name the system's code page lacks, unless its
                         manifest asks for UTF-8. That takes the place, byte for byte, of the settings for screen scaling. -->
                    <replace file="${project.build.directory}/windows-runtime/bin/java.exe" encoding="ISO-8859-1" failOnNoReplacements="true"
                             token="&lt;dpi1:dpiAware>true/PM&lt;/dpi1:dpiAware>&lt;dpi2:dpiAwareness>PerMonitorV2, PerMonitor, system&lt;/dpi2:dpiAwareness>"
                             value="&lt;activeCodePage xmlns='http://schemas.microsoft.com/SMI/2019/WindowsSettings'>UTF-8&lt;/activeCodePage>&lt;!--..-->"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>windows</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <appendAssemblyId>true</appendAssemblyId>
                  <descriptors>
                    <descriptor>src/assembly-windows.xml</descriptor>
                  </descriptors>
                  <formats>
                    <format>zip</format>
                  </formats>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.arkush</groupId>
          <artifactId>platform-testkit</artifactId>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>org.slf4j</groupId>
              <artifactId>slf4j-nop</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>org.arkush</groupId>
          <artifactId>platform-app</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.arkush</groupId>
          <artifactId>platform-store</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <!-- The fixtures are rules for it. -->
        <dependency>
          <groupId>org.arkush</groupId>
          <artifactId>sea-battle</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.deque.html.axe-core</groupId>
          <artifactId>playwright</artifactId>
          <version>4.11.3</version>
          <scope>test</scope>
        </dependency>
        <!-- Playwright drives only its own builds of Firefox and WebKit. -->
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-remote-driver</artifactId>
          <version>4.53.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.tngtech.archunit</groupId>
          <artifactId>archunit</artifactId>
          <version>1.5.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.networknt</groupId>
          <artifactId>json-schema-validator</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>io.fabric8</groupId>
          <artifactId>zjsonpatch</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.awaitility</groupId>
          <artifactId>awaitility</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <environmentVariables>
                <PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>1</PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
