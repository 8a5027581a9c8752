<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.blackbox.blackbox_game</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Black Box</name>
  <summary>Find hidden atoms by firing rays</summary>
  <summary xml:lang="de">Finde versteckte Atome mit Strahlen</summary>
  <summary xml:lang="es">Encuentra átomos ocultos disparando rayos</summary>
  <description>
    <p>
      Atoms are hidden in a wooden box. Fire rays from its numbered ports, read the pegs, and put a
      marble on every atom in as few rays as you can. Every deal is fair, and a coach shows how to reason.
    </p>
    <p>
      Play Eric Solomon's game alone, against a rival or with a friend far away. There are ninety
      puzzles, a daily box, an arcade run, and sheets to print for a class.
    </p>
  </description>
  <launchable type="desktop-id">blackbox-game.desktop</launchable>
  <provides>
    <binary>blackbox-game</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
