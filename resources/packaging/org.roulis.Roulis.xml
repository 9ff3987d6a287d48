<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-roulis-level">
    <comment>Roulis maze</comment>
    <comment xml:lang="fr">Labyrinthe Roulis</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.roulis.Roulis"/>
    <glob pattern="*.roulis"/>
  </mime-type>
  <mime-type type="application/x-roulis-pack">
    <comment>Roulis level pack</comment>
    <comment xml:lang="fr">Recueil de niveaux Roulis</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.roulis.Roulis"/>
    <glob pattern="*.roulispack"/>
  </mime-type>
  <mime-type type="application/x-roulis-replay">
    <comment>Roulis replay</comment>
    <comment xml:lang="fr">Enregistrement de partie Roulis</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.roulis.Roulis"/>
    <!-- Other games use this extension too, so the content has the last word. -->
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0:16" value="&quot;roulis-replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
