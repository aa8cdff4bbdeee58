<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<!-- Workspaces store these ids, in launch configurations and markers: they must never change. -->
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType
        id="org.catwalk.jdt.exploration"
        name="CatWalk"
        modes="run"
        allowOutputMerging="false"
        delegate="org.catwalk.jdt.internal.launching.ExplorationDelegate"/>
  </extension>

  <extension point="org.eclipse.core.resources.markers" id="org.catwalk.jdt.finding" name="CatWalk Finding">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="exploredProject"/>
    <attribute name="exploredClass"/>
    <attribute name="kind"/>
    <attribute name="member"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="org.catwalk.jdt.crash" name="CatWalk Crash">
    <super type="org.catwalk.jdt.finding"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="org.catwalk.jdt.contract" name="CatWalk Contract">
    <super type="org.catwalk.jdt.finding"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="org.catwalk.jdt.oracle" name="CatWalk Oracle">
    <super type="org.catwalk.jdt.finding"/>
    <attribute name="question"/>
    <persistent value="true"/>
  </extension>
</plugin>
