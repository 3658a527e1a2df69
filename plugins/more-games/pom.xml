<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arkush</groupId>
    <artifactId>plugins</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>more-games</artifactId>
  <description>
    Games that are offered for installing. Each file or folder is a plugin of its own. This module lints and tests them,
    and the bundle packs each, as "arkush pack" would.
  </description>

  <properties>
    <error-prone>-Xplugin:ErrorProne -Xep:DefaultPackage:OFF -XepOpt:NullAway:AnnotatedPackages=org.arkush,sprouts,[A-Z][A-Za-z]*</error-prone>
    <maven.source.skip>true</maven.source.skip>
  </properties>
</project>
