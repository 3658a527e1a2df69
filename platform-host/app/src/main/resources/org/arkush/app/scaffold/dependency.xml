    <dependency>
      <groupId>org.arkush.plugins</groupId>
      <artifactId>__ID__</artifactId>
      <version>__VERSION__</version>
      <scope>provided</scope>
    </dependency>
