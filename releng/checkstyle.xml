<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and types are the compiler's; these rules cover the rest. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="CovariantEquals"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="UnusedLocalVariable"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="PackageName">
      <property name="format" value="^(?!.*\b(util|utils|manager)\b)[a-z]+(\.[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="NestedIfDepth"><property name="max" value="3"/></module>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
