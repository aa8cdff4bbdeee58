<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.catwalk.feature" label="CatWalk" version="0.1.0.qualifier" provider-name="CatWalk">
  <description>Tests a Java class by itself: runs sequences of its operations, shows what happened, and marks the lines that crash, hang or break the rules of equals and hashCode.</description>
  <plugin id="org.catwalk.engine" version="0.0.0"/>
  <plugin id="org.catwalk.source" version="0.0.0"/>
  <plugin id="org.catwalk.jdt" version="0.0.0"/>
  <plugin id="org.catwalk.ui" version="0.0.0"/>
</feature>
