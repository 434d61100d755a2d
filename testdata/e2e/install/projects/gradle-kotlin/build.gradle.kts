plugins {
    application
}

repositories {
    mavenCentral()
}

dependencies {
    implementation("com.pulumi:pulumi:1.36.1")
}
