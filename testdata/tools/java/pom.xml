<!-- The release of Pulumi's runtime that the Java tests run on. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>sdkforge</groupId>
  <artifactId>test-runtime</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>com.pulumi</groupId>
      <artifactId>pulumi</artifactId>
      <version>1.36.1</version>
    </dependency>
  </dependencies>
</project>
