<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.catwalk.feature"><category name="catwalk"/></feature>
  <bundle id="org.objectweb.asm"/>
  <bundle id="org.objectweb.asm.tree"/>
  <bundle id="org.objectweb.asm.tree.analysis"/>
  <category-def name="catwalk" label="CatWalk"/>
</site>
