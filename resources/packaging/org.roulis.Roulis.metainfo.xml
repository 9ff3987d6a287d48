<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.roulis.Roulis</id>
  <name>Roulis</name>
  <summary>Design, play and build tilting-board marble mazes</summary>
  <summary xml:lang="fr">Concevoir, jouer et fabriquer des labyrinthes à bille</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Design a maze on any of eighteen tilings, in any shape. Play it against the clock or against other people,
      on a table or on a raft at sea. Then export it for paper, a laser cutter, a 3D printer or a game engine.
    </p>
    <p xml:lang="fr">
      Concevez un labyrinthe sur l’un des seize pavages, de la forme que vous voulez. Jouez contre la montre ou contre
      d’autres, sur une table ou sur un radeau en mer. Exportez-le ensuite pour le papier, la découpe laser,
      l’impression 3D ou un moteur de jeu.
    </p>
  </description>
  <launchable type="desktop-id">org.roulis.Roulis.desktop</launchable>
  <provides>
    <binary>roulis</binary>
    <binary>roulis-cli</binary>
    <binary>roulis-server</binary>
    <mediatype>application/x-roulis-level</mediatype>
    <mediatype>application/x-roulis-pack</mediatype>
    <mediatype>application/x-roulis-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
