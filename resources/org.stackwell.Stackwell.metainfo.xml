<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stackwell.Stackwell</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Stackwell</name>
  <summary>Stack falling pieces and clear rows</summary>
  <summary xml:lang="de">Fallende Steine stapeln und Reihen abräumen</summary>
  <description>
    <p>Stackwell is a falling-block game with ten modes under modern, classic, console and arcade rules. Keys and their handling are yours to set, every game can be left and continued, and you can draw pieces of your own. Replays, practice and a finesse trainer help you to get better.</p>
    <p xml:lang="de">Stackwell ist ein Spiel mit fallenden Blöcken: zehn Modi nach modernen, klassischen, Konsolen- und Arcade-Regeln. Tasten und Steuergefühl lassen sich frei einstellen, jedes Spiel lässt sich unterbrechen und fortsetzen, und eigene Steine sind schnell gezeichnet. Replays, ein Übungsmodus und ein Finesse-Trainer helfen, besser zu werden.</p>
  </description>
  <launchable type="desktop-id">org.stackwell.Stackwell.desktop</launchable>
  <provides>
    <binary>stackwell</binary>
    <binary>stackwell-cli</binary>
    <mediatype>application/x-stackwell-replay</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
