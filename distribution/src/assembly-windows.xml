<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>windows</id>
  <baseDirectory>arkush</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/arkush/arkush</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/windows-runtime</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>src/package/windows</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
