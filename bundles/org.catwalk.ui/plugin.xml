<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<!-- Every condition here is one that Eclipse can evaluate without loading this bundle. -->
<plugin>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.catwalk.ui.oneClass">
      <and>
        <count value="1"/>
        <iterate>
          <adapt type="org.eclipse.jdt.core.IJavaElement">
            <or>
              <instanceof value="org.eclipse.jdt.core.IType"/>
              <instanceof value="org.eclipse.jdt.core.ICompilationUnit"/>
              <instanceof value="org.eclipse.jdt.core.IOrdinaryClassFile"/>
            </or>
          </adapt>
        </iterate>
      </and>
    </definition>
    <definition id="org.catwalk.ui.menuOfClass">
      <or>
        <with variable="activeMenuSelection">
          <reference definitionId="org.catwalk.ui.oneClass"/>
        </with>
        <with variable="activeMenu">
          <iterate operator="or" ifEmpty="false">
            <or>
              <equals value="#CompilationUnitEditorContext"/>
              <equals value="#ClassFileEditorContext"/>
            </or>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.catwalk.ui.commands" name="CatWalk"/>
    <!-- Run As shows the key of the command whose id is the shortcut's followed by the mode. -->
    <command
        id="org.catwalk.ui.explore.run"
        categoryId="org.catwalk.ui.commands"
        name="Explore with CatWalk"
        description="Explores the selected class, or the one in the editor"/>
    <command
        id="org.catwalk.ui.generate"
        categoryId="org.catwalk.ui.commands"
        name="Generate JUnit Tests with CatWalk"
        description="Writes a JUnit suite for the selected class, or the one in the editor"
        defaultHandler="org.catwalk.ui.internal.launching.GenerateHandler"/>
    <command
        id="org.catwalk.ui.rerun"
        categoryId="org.catwalk.ui.commands"
        name="Rerun"
        description="Explores the class in the CatWalk view again"/>
    <command
        id="org.catwalk.ui.stop"
        categoryId="org.catwalk.ui.commands"
        name="Stop"
        description="Ends the run in the CatWalk view, keeping the results so far"/>
    <command
        id="org.catwalk.ui.validate"
        categoryId="org.catwalk.ui.commands"
        name="Validate"
        description="Runs the class in the CatWalk view against its oracle, and lists the questions"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <!-- Once loaded, the debug framework adds a handler of its own. One with a condition outranks it. -->
    <handler commandId="org.catwalk.ui.explore.run" class="org.catwalk.ui.internal.launching.ExploreHandler">
      <activeWhen>
        <with variable="activeWorkbenchWindow">
          <instanceof value="org.eclipse.ui.IWorkbenchWindow"/>
        </with>
      </activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.catwalk.ui.explore.run" icon="icons/cat.png"/>
    <image commandId="org.catwalk.ui.generate" icon="icons/generate.png"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.catwalk.ui.inView" name="In the CatWalk View" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key
        commandId="org.catwalk.ui.explore.run"
        sequence="M2+M3+X W"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <!-- On macOS, Option and Shift type a character; JDT's launch chords use Command and Option. -->
    <key
        platform="cocoa"
        sequence="M2+M3+X W"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key
        platform="cocoa"
        commandId="org.catwalk.ui.explore.run"
        sequence="M1+M3+X W"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key
        commandId="org.catwalk.ui.rerun"
        contextId="org.catwalk.ui.inView"
        sequence="F5"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key
        commandId="org.catwalk.ui.stop"
        contextId="org.catwalk.ui.inView"
        sequence="M2+F5"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key
        commandId="org.catwalk.ui.validate"
        contextId="org.catwalk.ui.inView"
        sequence="F6"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?before=additions">
      <command commandId="org.catwalk.ui.explore.run" mnemonic="k">
        <visibleWhen checkEnabled="false">
          <reference definitionId="org.catwalk.ui.menuOfClass"/>
        </visibleWhen>
      </command>
      <command commandId="org.catwalk.ui.generate" label="Generate JUnit Tests with CatWalk..." mnemonic="J">
        <visibleWhen checkEnabled="false">
          <reference definitionId="org.catwalk.ui.menuOfClass"/>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut
        id="org.catwalk.ui.explore"
        label="Explore with CatWalk"
        icon="icons/cat.png"
        modes="run"
        class="org.catwalk.ui.internal.launching.ExploreShortcut">
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <reference definitionId="org.catwalk.ui.oneClass"/>
          </with>
        </enablement>
      </contextualLaunch>
      <configurationType id="org.catwalk.jdt.exploration"/>
      <description mode="run" description="Runs sequences of the class's operations and reports what happened"/>
    </shortcut>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage
        id="org.catwalk.ui.explorationImage"
        configTypeID="org.catwalk.jdt.exploration"
        icon="icons/cat.png"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup
        id="org.catwalk.ui.explorationTabs"
        type="org.catwalk.jdt.exploration"
        description="Explore a class with CatWalk"
        class="org.catwalk.ui.internal.tabs.ExplorationTabs"/>
  </extension>
  <extension point="org.eclipse.debug.core.statusHandlers">
    <statusHandler
        id="org.catwalk.ui.runStarted"
        plugin="org.catwalk.jdt"
        code="1"
        class="org.catwalk.ui.internal.view.ViewOpener"/>
    <statusHandler
        id="org.catwalk.ui.suiteReady"
        plugin="org.catwalk.jdt"
        code="2"
        class="org.catwalk.ui.internal.generation.WizardOpener"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view
        id="org.catwalk.ui.view"
        name="CatWalk"
        category="org.eclipse.jdt.ui.java"
        icon="icons/cat.png"
        class="org.catwalk.ui.internal.view.CatWalkView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.eclipse.jdt.ui.JavaPerspective">
      <view id="org.catwalk.ui.view" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
      <viewShortcut id="org.catwalk.ui.view"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type
        name="org.catwalk.ui.finding"
        super="org.eclipse.ui.workbench.texteditor.warning"
        markerType="org.catwalk.jdt.finding"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification
        annotationType="org.catwalk.ui.finding"
        label="CatWalk Findings"
        icon="icons/paw.png"
        presentationLayer="6"
        contributesToHeader="false"
        colorPreferenceKey="org.catwalk.ui.finding.color"
        colorPreferenceValue="224,110,30"
        textPreferenceKey="org.catwalk.ui.finding.inText"
        textPreferenceValue="true"
        textStylePreferenceKey="org.catwalk.ui.finding.textStyle"
        textStylePreferenceValue="DASHED_BOX"
        highlightPreferenceKey="org.catwalk.ui.finding.highlight"
        highlightPreferenceValue="false"
        verticalRulerPreferenceKey="org.catwalk.ui.finding.inVerticalRuler"
        verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="org.catwalk.ui.finding.inOverviewRuler"
        overviewRulerPreferenceValue="true"
        showInNextPrevDropdownToolbarActionKey="org.catwalk.ui.finding.inNavigationMenu"
        showInNextPrevDropdownToolbarAction="true"
        isGoToNextNavigationTargetKey="org.catwalk.ui.finding.isNextTarget"
        isGoToNextNavigationTarget="true"
        isGoToPreviousNavigationTargetKey="org.catwalk.ui.finding.isPreviousTarget"
        isGoToPreviousNavigationTarget="true"/>
  </extension>

  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.catwalk.jdt.oracle" class="org.catwalk.ui.internal.fixes.AcceptNewOutcome"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard
        id="org.catwalk.ui.examples"
        name="CatWalk Examples"
        category="org.eclipse.ui.Examples"
        icon="icons/cat.png"
        project="true"
        class="org.catwalk.ui.internal.examples.ExamplesWizard">
      <description>Creates a Java project with classes to explore, some with faults to find.</description>
    </wizard>
  </extension>
</plugin>
