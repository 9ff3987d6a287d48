<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>Appearan&amp;ce</source>
        <translation>Appar&amp;ence</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>Celle du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claire</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinthe %1</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthes</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Find the way from the dot to the star.</source>
        <translation>Trouvez le chemin qui mène du point à l’étoile.</translation>
    </message>
    <message>
        <source>A letter leads to the same letter on another floor. A dark disc leads only down.</source>
        <translation>Une lettre mène à la même lettre, à un autre étage. Un disque sombre ne fait que descendre.</translation>
    </message>
    <message>
        <source>A path that leaves at a number goes on at the same number.</source>
        <translation>Un chemin qui sort à un numéro reprend au même numéro.</translation>
    </message>
    <message>
        <source>Find the way through the maze.</source>
        <translation>Trouvez le chemin à travers le labyrinthe.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Twists and Turns</source>
        <translation>Tours et détours</translation>
    </message>
    <message>
        <source>Deep in the Maze</source>
        <translation>Au cœur du dédale</translation>
    </message>
    <message>
        <source>The Last Challenge</source>
        <translation>Le dernier défi</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>mazes</source>
        <translation>labyrinthes</translation>
    </message>
    <message>
        <source>Sharpen your pencil! The mazes in this book start gently and grow harder as you go, and every solution is at the back.</source>
        <translation>À vos crayons&#xa0;! Les labyrinthes de ce livre commencent en douceur et se corsent au fil des pages. Toutes les solutions sont à la fin.</translation>
    </message>
    <message>
        <source>Mazes %1 to %2</source>
        <translation>Labyrinthes %1 à %2</translation>
    </message>
    <message>
        <source>Copyright © %1</source>
        <translation>© %1</translation>
    </message>
    <message>
        <source>All rights reserved. Please do not copy or share these pages without the permission of the copyright holder.</source>
        <translation>Tous droits réservés. Merci de ne pas copier ni diffuser ces pages sans l’accord du titulaire des droits.</translation>
    </message>
    <message>
        <source>ISBN %1</source>
        <translation>ISBN %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Start at the arrow that points into the maze, or at the dot.</source>
        <translation>Partez de la flèche qui entre dans le labyrinthe, ou du point.</translation>
    </message>
    <message>
        <source>Draw a line along the paths to the goal. Never cross a wall.</source>
        <translation>Tracez un trait jusqu’à l’arrivée, sans jamais traverser un mur.</translation>
    </message>
    <message>
        <source>At a dead end, go back and try another way. A pencil is easy to rub out.</source>
        <translation>Dans une impasse, revenez sur vos pas. Le crayon s’efface facilement.</translation>
    </message>
    <message>
        <source>Stuck? Each maze gives the page of its solution. The solutions start on page %1.</source>
        <translation>Perdu&#xa0;? Chaque labyrinthe indique la page de sa solution. Les solutions commencent page %1.</translation>
    </message>
    <message>
        <source>The badge tells you how hard a maze is.</source>
        <translation>Le badge indique la difficulté du labyrinthe.</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Chapitre %1</translation>
    </message>
    <message>
        <source>Well Done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You found your way through every maze in this book.</source>
        <translation>Vous êtes venu à bout de tous les labyrinthes de ce livre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Find the way to the star.</source>
        <translation>Trouvez le chemin jusqu’à l’étoile.</translation>
    </message>
    <message>
        <source>Start at the dot, and find the way out.</source>
        <translation>Partez du point, et trouvez la sortie.</translation>
    </message>
    <message>
        <source>Solution on page %1</source>
        <translation>Solution page %1</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Put Back in the Window</source>
        <translation>Remettre dans la fenêtre</translation>
    </message>
</context>
<context>
    <name>DrawingDialogs</name>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)</source>
        <translation>Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Lecture de l’image…</translation>
    </message>
    <message>
        <source>The picture cannot be used.</source>
        <translation>Impossible d’utiliser cette image.</translation>
    </message>
    <message>
        <source>%1 is not an image that can be read, or it is too large.</source>
        <translation>%1 n’est pas une image lisible, ou sa taille est trop grande.</translation>
    </message>
    <message>
        <source>Text on the Floor</source>
        <translation>Texte au sol</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Police</translation>
    </message>
    <message>
        <source>Picture on the Floor</source>
        <translation>Image au sol</translation>
    </message>
    <message>
        <source>It has no dark shape to print.</source>
        <translation>Elle n’a aucune forme sombre à imprimer.</translation>
    </message>
    <message>
        <source>Board to Draw On</source>
        <translation>Plateau à dessiner</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Forme</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>You can reshape its outline later, or draw another.</source>
        <translation>Vous pourrez retoucher son contour, ou en tracer un autre.</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Heavy ×%1</source>
        <translation>Lourde ×%1</translation>
    </message>
    <message>
        <source>Light ×%1</source>
        <translation>Légère ×%1</translation>
    </message>
    <message>
        <source>Sticky ×%1</source>
        <translation>Collante ×%1</translation>
    </message>
    <message>
        <source>Slick ×%1</source>
        <translation>Glissante ×%1</translation>
    </message>
    <message>
        <source>Bouncy %1</source>
        <translation>Élastique %1</translation>
    </message>
    <message>
        <source>Damped %1</source>
        <translation>Amortie %1</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
</context>
<context>
    <name>Helm</name>
    <message>
        <source>Push the stick up to set the sail, down to furl it, and sideways to steer.</source>
        <translation>Poussez le stick vers le haut pour hisser la voile, vers le bas pour la ferler, et sur les côtés pour barrer.</translation>
    </message>
    <message>
        <source>Hold %1 to set the sail, and %2 to furl it. Steer with %3 and %4. The mouse does the same.</source>
        <translation>Maintenez %1 pour hisser la voile, et %2 pour la ferler. Barrez avec %3 et %4. La souris fait de même.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language will change when Roulis next starts.</source>
        <translation>La langue changera au prochain démarrage de Roulis.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>Celle du &amp;système</translation>
    </message>
</context>
<context>
    <name>MaskDialog</name>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>&amp;Fill outlines</source>
        <translation>&amp;Remplir les contours</translation>
    </message>
    <message>
        <source>Cut to a Shape</source>
        <translation>Découper selon une forme</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The shape is what is darker than this, from 0 for black to 1 for white</source>
        <translation>La forme est ce qui est plus sombre que ce seuil, de 0 pour le noir à 1 pour le blanc</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Seuil</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>No medal</source>
        <translation>Pas de médaille</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Pearls %1/%2</source>
        <translation>Perles %1/%2</translation>
    </message>
    <message>
        <source>No-fall badge</source>
        <translation>Insigne sans chute</translation>
    </message>
    <message>
        <source>No badge yet</source>
        <translation>Pas encore d’insigne</translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Home-made maze</source>
        <translation>Labyrinthe fait maison</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>The board&apos;s own</source>
        <translation>Celle du plateau</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Bourdon</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Harlequin</source>
        <translation>Arlequin</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globe</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cuivre</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Doubloon</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>Perles</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>Golds</source>
        <translation>Médailles d’or</translation>
    </message>
    <message>
        <source>No-fall badges</source>
        <translation>Insignes sans chute</translation>
    </message>
    <message>
        <source>New island: %1</source>
        <translation>Nouvelle île&#xa0;: %1</translation>
    </message>
    <message>
        <source>New marble: %1</source>
        <translation>Nouvelle bille&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>Roulis needs OpenGL 3.3, but %1. Update the graphics driver, or install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1. roulis-cli works without OpenGL.</source>
        <translation>Roulis a besoin d’OpenGL 3.3, mais %1. Mettez à jour le pilote graphique, ou installez libgl1-mesa-dri et définissez LIBGL_ALWAYS_SOFTWARE=1. roulis-cli fonctionne sans OpenGL.</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Fantômes</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Régate</translation>
    </message>
    <message>
        <source>First to the goal wins. Marbles pass through each other.</source>
        <translation>Le premier arrivé gagne. Les billes se traversent.</translation>
    </message>
    <message>
        <source>First to the goal wins. Marbles collide.</source>
        <translation>Le premier arrivé gagne. Les billes s’entrechoquent.</translation>
    </message>
    <message>
        <source>First raft to the island wins. Rafts bump.</source>
        <translation>Le premier radeau à toucher l’île gagne. Les radeaux se heurtent.</translation>
    </message>
    <message>
        <source>%1 has joined</source>
        <translation>%1 a rejoint le salon</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 a quitté le salon</translation>
    </message>
    <message>
        <source>%1 has lost the connection</source>
        <translation>%1 a perdu la connexion</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 est de retour</translation>
    </message>
    <message>
        <source>The server declined: %1</source>
        <translation>Le serveur a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The race was stopped: %1</source>
        <translation>La course a été arrêtée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The server runs another version</source>
        <translation>Le serveur a une autre version</translation>
    </message>
    <message>
        <source>The server wants its password</source>
        <translation>Le serveur demande son mot de passe</translation>
    </message>
    <message>
        <source>There is no room</source>
        <translation>Il n’y a plus de place</translation>
    </message>
    <message>
        <source>The connection broke down</source>
        <translation>La connexion a été rompue</translation>
    </message>
    <message>
        <source>The server asks you to slow down</source>
        <translation>Le serveur vous demande de ralentir</translation>
    </message>
    <message>
        <source>The server does not answer</source>
        <translation>Le serveur ne répond pas</translation>
    </message>
    <message>
        <source>The server has closed</source>
        <translation>Le serveur a fermé</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Clear the List</source>
        <translation>Vider la liste</translation>
    </message>
</context>
<context>
    <name>RecipeDialogs</name>
    <message>
        <source>;;All files (*)</source>
        <translation>;;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Your Own Cells</source>
        <translation>Vos propres cases</translation>
    </message>
    <message>
        <source>Cell graphs (*.json)</source>
        <translation>Graphes de cases (*.json)</translation>
    </message>
    <message>
        <source>Cut to a Shape</source>
        <translation>Découper selon une forme</translation>
    </message>
    <message>
        <source>Images and text masks (*.png *.jpg *.jpeg *.bmp *.gif *.pbm *.svg *.txt)</source>
        <translation>Images et masques en texte (*.png *.jpg *.jpeg *.bmp *.gif *.pbm *.svg *.txt)</translation>
    </message>
    <message>
        <source>Cut to Words</source>
        <translation>Découper selon un texte</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Police</translation>
    </message>
    <message>
        <source>Make a Maze of a Picture</source>
        <translation>Faire un labyrinthe d’une image</translation>
    </message>
    <message>
        <source>Photographs and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.pgm *.ppm *.svg)</source>
        <translation>Photographies et dessins (*.png *.jpg *.jpeg *.bmp *.gif *.pgm *.ppm *.svg)</translation>
    </message>
</context>
<context>
    <name>ReplayFiles</name>
    <message>
        <source>Replays (*%1)</source>
        <translation>Enregistrements (*%1)</translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation>Ouvrir un enregistrement</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Vérification de l’enregistrement…</translation>
    </message>
    <message>
        <source>The replay cannot be opened.</source>
        <translation>Impossible d’ouvrir l’enregistrement.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>La partie n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec assistance</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Avec pause</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>Harder and harder · level %1</source>
        <translation>De plus en plus dur · niveau %1</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Endless · stage %1</source>
        <translation>Sans fin · étape %1</translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation>Le même pour tout le monde aujourd’hui</translation>
    </message>
    <message>
        <source>Shared maze</source>
        <translation>Labyrinthe partagé</translation>
    </message>
    <message>
        <source>The wooden labyrinth</source>
        <translation>Le labyrinthe en bois</translation>
    </message>
    <message>
        <source>Follow the line. Your score is the highest number that you reach.</source>
        <translation>Suivez la ligne. Votre score est le plus grand numéro atteint.</translation>
    </message>
    <message>
        <source>One clock for every stage: the time that you save is carried over.</source>
        <translation>Un seul chrono pour toutes les étapes&#xa0;: le temps gagné est reporté.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Out of time</source>
        <translation>Hors délai</translation>
    </message>
    <message>
        <source>Did not finish</source>
        <translation>N’a pas fini</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nobody finished</source>
        <translation>Personne n’a fini</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Ex æquo</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 l’emporte</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie en cours à la manette</translation>
    </message>
</context>
<context>
    <name>TiltNumber</name>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Sensibilité de la souris</translation>
    </message>
    <message>
        <source>At 2, half the movement gives the same tilt.</source>
        <translation>À 2, un mouvement moitié moindre donne la même inclinaison.</translation>
    </message>
    <message>
        <source>Stick sensitivity</source>
        <translation>Sensibilité du stick</translation>
    </message>
    <message>
        <source>Below 1, a full push gives less than the steepest tilt.</source>
        <translation>En dessous de 1, pousser à fond ne donne pas l’inclinaison maximale.</translation>
    </message>
    <message>
        <source>Stick dead zone (%)</source>
        <translation>Zone morte du stick (%)</translation>
    </message>
    <message>
        <source>A stick this close to its middle tilts nothing.</source>
        <translation>Aussi près du centre, le stick n’incline rien.</translation>
    </message>
    <message>
        <source>Smoothing (ms)</source>
        <translation>Lissage (ms)</translation>
    </message>
    <message>
        <source>How long the board takes to follow the mouse or the stick.</source>
        <translation>Temps que met le plateau à suivre la souris ou le stick.</translation>
    </message>
    <message>
        <source>Key smoothing (ms)</source>
        <translation>Lissage du clavier (ms)</translation>
    </message>
    <message>
        <source>How long the board takes to follow a key.</source>
        <translation>Temps que met le plateau à suivre une touche.</translation>
    </message>
</context>
<context>
    <name>campaign</name>
    <message>
        <source>The Roulis campaign</source>
        <translation>La campagne de Roulis</translation>
    </message>
    <message>
        <source>First Rolls</source>
        <translation>Premiers tours de bille</translation>
    </message>
    <message>
        <source>Move the pointer away from the middle, or hold the arrow keys, and the board leans that way. Roll the marble to the goal.</source>
        <translation>Écartez le pointeur du centre, ou maintenez les flèches&#xa0;: le plateau penche de ce côté. Faites rouler la bille jusqu’à l’arrivée.</translation>
    </message>
    <message>
        <source>Lean In</source>
        <translation>Pente douce</translation>
    </message>
    <message>
        <source>The marble keeps rolling when the board is level. Lean the other way before each turn.</source>
        <translation>La bille continue de rouler quand le plateau est à plat. Penchez-le en sens inverse avant chaque virage.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Lacets</translation>
    </message>
    <message>
        <source>Not every way leads somewhere. Find the route with your eyes before you roll.</source>
        <translation>Tous les chemins ne mènent pas quelque part. Trouvez le bon du regard avant de vous lancer.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Walls are your friends. Lean into the corner ahead and let them steer.</source>
        <translation>Les murs sont vos amis. Penchez vers le prochain coin, et laissez-les vous guider.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>One way is short and twisty, the other long and straight. Which is quicker?</source>
        <translation>Un chemin est court et sinueux, l’autre long et droit. Lequel est le plus rapide&#xa0;?</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>Le chemin des écoliers</translation>
    </message>
    <message>
        <source>A real maze at last. If you are lost, trace the way back from the goal.</source>
        <translation>Enfin un vrai labyrinthe. Si vous vous perdez, remontez le chemin depuis l’arrivée.</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Cœur de chêne</translation>
    </message>
    <message>
        <source>Strange Floors</source>
        <translation>Drôles de sols</translation>
    </message>
    <message>
        <source>Six walls to a cell and no sharp corners. Keep the lean turning and the marble will flow.</source>
        <translation>Six murs par case, et aucun angle vif. Faites tourner la pente sans à-coups, et la bille filera.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Nid d’abeilles</translation>
    </message>
    <message>
        <source>The goal is in the middle. Roll round each ring, and lean inwards as its door comes up.</source>
        <translation>L’arrivée est au centre. Faites le tour de chaque anneau, et penchez vers l’intérieur à l’approche de sa porte.</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosace</translation>
    </message>
    <message>
        <source>Triangles zigzag, but a straight line fits through them. Look for it.</source>
        <translation>Les triangles zigzaguent, mais une ligne droite passe au travers. Cherchez-la.</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Every street of pentagons leads to the market square. Only one leads out of it to the goal.</source>
        <translation>Toutes les rues de pentagones mènent à la place du marché. Une seule en repart vers l’arrivée.</translation>
    </message>
    <message>
        <source>Old Cairo</source>
        <translation>Le vieux Caire</translation>
    </message>
    <message>
        <source>Any goal will do. They look equally near, and they are not.</source>
        <translation>N’importe quelle arrivée fera l’affaire. Elles semblent aussi proches les unes que les autres&#xa0;: il n’en est rien.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Les quatre portes</translation>
    </message>
    <message>
        <source>This floor has no repeating pattern, so no rhythm will help you. Read each turn.</source>
        <translation>Le motif de ce sol ne se répète jamais, et aucun rythme ne vous aidera. Lisez chaque virage.</translation>
    </message>
    <message>
        <source>Never the Same Twice</source>
        <translation>Jamais deux fois pareil</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Gare aux trous</translation>
    </message>
    <message>
        <source>A hole sends the marble back to the start, and the clock runs on. Give them room.</source>
        <translation>Un trou renvoie la bille au départ, et le chronomètre continue de tourner. Passez au large.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Nids-de-poule</translation>
    </message>
    <message>
        <source>Touch a checkpoint, and a fall brings you back only that far.</source>
        <translation>Touchez une balise, et une chute ne vous ramènera pas plus loin qu’elle.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Le gué</translation>
    </message>
    <message>
        <source>The holes wait at the outside of the bends. Slow down and hug the inner corner.</source>
        <translation>Les trous guettent à l’extérieur des virages. Ralentissez, et serrez à l’intérieur.</translation>
    </message>
    <message>
        <source>The Inside Line</source>
        <translation>À la corde</translation>
    </message>
    <message>
        <source>A small marble, as in the wooden game. Rest it against a wall, then take the next hole.</source>
        <translation>Une petite bille, comme dans le jeu en bois. Calez-la contre un mur, puis négociez le trou suivant.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Toy</source>
        <translation>Jouet d’antan</translation>
    </message>
    <message>
        <source>No wall to lean on. Small tilts, and stop at each landing.</source>
        <translation>Aucun mur où s’appuyer. Inclinez à peine, et arrêtez-vous à chaque palier.</translation>
    </message>
    <message>
        <source>Tightrope</source>
        <translation>Funambule</translation>
    </message>
    <message>
        <source>No walls and no set route. Pick your own line between the holes.</source>
        <translation>Ni murs ni chemin tracé. Choisissez votre trajectoire entre les trous.</translation>
    </message>
    <message>
        <source>Swiss Cheese</source>
        <translation>Emmental</translation>
    </message>
    <message>
        <source>Ice and Sand</source>
        <translation>Glace et sable</translation>
    </message>
    <message>
        <source>Ice has almost no drag. Whatever speed you bring, you must take away yourself.</source>
        <translation>La glace ne freine presque pas. Toute la vitesse que vous prenez, c’est à vous de la perdre.</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Premières gelées</translation>
    </message>
    <message>
        <source>Sand drags. The straight way is seldom the quick one.</source>
        <translation>Le sable freine. Le chemin le plus droit est rarement le plus rapide.</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Each icy straight ends in a hole, with sand before it. Let the sand do the braking.</source>
        <translation>Chaque ligne droite glacée finit par un trou, précédé de sable. Laissez le sable freiner pour vous.</translation>
    </message>
    <message>
        <source>Runaway Lane</source>
        <translation>Voie de détresse</translation>
    </message>
    <message>
        <source>Nothing here will slow you but the opposite lean. Stay slow enough to use it.</source>
        <translation>Ici, seule la pente inverse vous ralentira. Allez assez lentement pour pouvoir vous en servir.</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>L’étang gelé</translation>
    </message>
    <message>
        <source>A heavy marble hardly feels drag. It gathers speed for as long as you let it.</source>
        <translation>Une bille lourde sent à peine le frottement. Elle accélère tant que vous la laissez faire.</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Boulet de canon</translation>
    </message>
    <message>
        <source>Gravity is weak here, and there is no air. Lean early, and wait.</source>
        <translation>Ici, la gravité est faible et il n’y a pas d’air. Inclinez tôt, et attendez.</translation>
    </message>
    <message>
        <source>Moonwalk</source>
        <translation>Sur la Lune</translation>
    </message>
    <message>
        <source>Small Mercies</source>
        <translation>Coups de pouce</translation>
    </message>
    <message>
        <source>The clock is too short for this hourglass. Each time bonus buys you the next stretch.</source>
        <translation>Le temps manque pour traverser ce sablier. Chaque bonus de temps vous offre le tronçon suivant.</translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation>En sursis</translation>
    </message>
    <message>
        <source>The time you need lies off the route. Fetch what is near, and leave what is not.</source>
        <translation>Le temps qu’il vous faut se trouve hors du chemin. Prenez ce qui est proche, et laissez le reste.</translation>
    </message>
    <message>
        <source>Worth the Detour</source>
        <translation>Vaut le détour</translation>
    </message>
    <message>
        <source>A heavy marble ploughs through sand. Pick up the weight before each crossing.</source>
        <translation>Une bille lourde fend le sable. Ramassez le poids avant chaque traversée.</translation>
    </message>
    <message>
        <source>Lead Shot</source>
        <translation>Grenaille</translation>
    </message>
    <message>
        <source>This floor is sticky. Wax frees the marble for a while: reach the next before it wears off.</source>
        <translation>Ce sol colle. La cire libère la bille pour un temps&#xa0;: atteignez la suivante avant que l’effet ne cesse.</translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation>Cire d’abeille</translation>
    </message>
    <message>
        <source>Rubber walls throw the marble at the holes. Putty deadens them for a while.</source>
        <translation>Les murs de caoutchouc jettent la bille vers les trous. Le mastic les amortit pour un temps.</translation>
    </message>
    <message>
        <source>Putty</source>
        <translation>Mastic</translation>
    </message>
    <message>
        <source>Not every bonus is a kindness. Some make the marble light or sticky: learn which, and steer round them.</source>
        <translation>Tous les bonus ne vous veulent pas du bien. Certains rendent la bille légère ou collante&#xa0;: repérez-les, et contournez-les.</translation>
    </message>
    <message>
        <source>Mixed Blessings</source>
        <translation>Cadeaux empoisonnés</translation>
    </message>
    <message>
        <source>The Arcade</source>
        <translation>La salle de jeux</translation>
    </message>
    <message>
        <source>Bumpers kick harder than you hit them. Thread between them, or enjoy the ride.</source>
        <translation>Les butoirs rendent les coups avec usure. Faufilez-vous entre eux, ou profitez du voyage.</translation>
    </message>
    <message>
        <source>Pachinko</source>
        <translation>Pachinko</translation>
    </message>
    <message>
        <source>These bumpers patrol. Stop, watch the rhythm, then go.</source>
        <translation>Ces butoirs font leur ronde. Arrêtez-vous, observez le rythme, puis foncez.</translation>
    </message>
    <message>
        <source>Crossing Guards</source>
        <translation>Passage protégé</translation>
    </message>
    <message>
        <source>There is no getting past it in the corridor. Pull aside, and let it go by.</source>
        <translation>Impossible de le croiser dans le couloir. Rangez-vous, et laissez-le passer.</translation>
    </message>
    <message>
        <source>Lay-by</source>
        <translation>Voie de garage</translation>
    </message>
    <message>
        <source>These walls kick like pinball. Touch them gently and they let you slide; hit them and they answer.</source>
        <translation>Ces murs relancent comme un flipper. Effleurez-les, ils vous laissent glisser&#xa0;; heurtez-les, ils ripostent.</translation>
    </message>
    <message>
        <source>Live Walls</source>
        <translation>Murs sous tension</translation>
    </message>
    <message>
        <source>Here a knock takes all your speed, not only the part that met the wall. Keep to the middle.</source>
        <translation>Ici, un choc vous ôte toute votre vitesse, et pas seulement celle qui va vers le mur. Restez au milieu.</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>Attrape-mouches</translation>
    </message>
    <message>
        <source>Join the traffic, and leave it at the right door.</source>
        <translation>Insérez-vous dans la circulation, et quittez-la à la bonne porte.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Everything that the table has taught you, in one letter.</source>
        <translation>Tout ce que la table vous a appris, en une seule lettre.</translation>
    </message>
    <message>
        <source>Roulis</source>
        <translation>Roulis</translation>
    </message>
    <message>
        <source>At Sea</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>The board is a raft now. The water is all but still here, so it plays as it did on the table.</source>
        <translation>Le plateau est désormais un radeau. Ici, l’eau est presque immobile, et tout se joue comme sur la table.</translation>
    </message>
    <message>
        <source>The Lagoon</source>
        <translation>Le Lagon</translation>
    </message>
    <message>
        <source>Light Airs</source>
        <translation>Petit temps</translation>
    </message>
    <message>
        <source>No door leads on. Roll on to a ramp the way that it points, and it throws you over the wall.</source>
        <translation>Aucune porte ne mène plus loin. Abordez un tremplin dans son sens, et il vous lancera par-dessus le mur.</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>Tremplin</translation>
    </message>
    <message>
        <source>There is little shelter here. Lean against each wave as it comes, and keep off the hatches.</source>
        <translation>Les abris sont rares. Contrez chaque vague à son arrivée, et évitez les écoutilles.</translation>
    </message>
    <message>
        <source>Trade Wind</source>
        <translation>Alizé</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>Some of these ramps point out to sea. This marble is cork, so it floats, but a swim costs time.</source>
        <translation>Certains de ces tremplins visent le large. Cette bille est en liège, elle flotte donc, mais un bain coûte du temps.</translation>
    </message>
    <message>
        <source>Walk the Plank</source>
        <translation>La planche</translation>
    </message>
    <message>
        <source>This marble is lead, and the raft heels under it. Whichever side you are on is downhill.</source>
        <translation>Cette bille est en plomb, et le radeau gîte sous son poids. Où que vous soyez, ça penche de votre côté.</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Lest</translation>
    </message>
    <message>
        <source>The swell is building in the fog. Rest against a wall while a wave goes by.</source>
        <translation>La houle se creuse dans la brume. Calez-vous contre un mur le temps qu’une vague passe.</translation>
    </message>
    <message>
        <source>Sea Fret</source>
        <translation>Brume de mer</translation>
    </message>
    <message>
        <source>The board barely tilts, and the sea is stronger than you are. Shelter in a corner, and go when the wave goes your way.</source>
        <translation>Le plateau s’incline à peine, et la mer est plus forte que vous. Abritez-vous dans un coin, et partez quand la vague va dans votre sens.</translation>
    </message>
    <message>
        <source>Wait for the Wave</source>
        <translation>Attendre la vague</translation>
    </message>
    <message>
        <source>Spray has frozen on the deck, and every wave carries you further than you meant. The dead ends are open hatches.</source>
        <translation>Les embruns ont gelé sur le pont, et chaque vague vous emporte plus loin que prévu. Les impasses sont des écoutilles ouvertes.</translation>
    </message>
    <message>
        <source>Frozen Spray</source>
        <translation>Embruns givrés</translation>
    </message>
    <message>
        <source>Loose cargo is sliding about. Ride the ramps between the holds, and hop the last bulkhead.</source>
        <translation>La cargaison désarrimée glisse en tous sens. Passez de cale en cale par les tremplins, et sautez la dernière cloison.</translation>
    </message>
    <message>
        <source>Squall</source>
        <translation>Le grain</translation>
    </message>
    <message>
        <source>A full gale, in the dark. Time each dash to the waves, and make for the light.</source>
        <translation>Un fort coup de vent, en pleine nuit. Réglez chaque élan sur les vagues, et mettez le cap sur la lumière.</translation>
    </message>
    <message>
        <source>Night Storm</source>
        <translation>Nuit de tempête</translation>
    </message>
    <message>
        <source>A small swell leans the deck to and fro. The blue ring on the dial shows which way the sea is pulling.</source>
        <translation>Une petite houle berce le pont. L’anneau bleu du cadran montre de quel côté la mer vous entraîne.</translation>
    </message>
    <message>
        <source>Take the green arrow, then hop the walls with a run-up. The arrow comes back when it has worn off.</source>
        <translation>Prenez la flèche verte, puis sautez les murs avec de l’élan. La flèche réapparaît une fois son effet dissipé.</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>The Workshop</source>
        <translation>L’Atelier</translation>
    </message>
    <message>
        <source>Move the pointer, or hold the arrow keys, and the board leans. Roll to the goal, and take the pearls if you can.</source>
        <translation>Déplacez le pointeur ou tenez les flèches&#xa0;: le plateau penche. Roulez jusqu’à l’arrivée, et prenez les perles.</translation>
    </message>
    <message>
        <source>First Roll</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Lean the other way to brake. A fall sends you back to the last flag.</source>
        <translation>Penchez dans l’autre sens pour freiner. Une chute vous ramène à la dernière balise.</translation>
    </message>
    <message>
        <source>Mind the Holes</source>
        <translation>Gare aux trous</translation>
    </message>
    <message>
        <source>A ramp throws you along its arrow, over walls and holes alike.</source>
        <translation>Un tremplin vous lance le long de sa flèche, par-dessus les murs et les trous.</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>Décollage</translation>
    </message>
    <message>
        <source>Roll over a switch to open the gate that has the same colour and symbol.</source>
        <translation>Roulez sur un interrupteur pour ouvrir la herse de même couleur et de même symbole.</translation>
    </message>
    <message>
        <source>Open Sesame</source>
        <translation>Sésame</translation>
    </message>
    <message>
        <source>Slow down before each bend. The holes wait on the outside.</source>
        <translation>Ralentissez avant chaque virage. Les trous guettent à l’extérieur.</translation>
    </message>
    <message>
        <source>Bridges carry one passage over another. Cracked floor falls away soon after you cross it.</source>
        <translation>Les ponts portent un passage sur un autre. Le sol fissuré cède peu après votre passage.</translation>
    </message>
    <message>
        <source>Over and Under</source>
        <translation>Dessus, dessous</translation>
    </message>
    <message>
        <source>The board is on a raft now. The swell leans it too, so leave room.</source>
        <translation>Le plateau est sur un radeau. La houle le fait pencher aussi&#xa0;: gardez de la marge.</translation>
    </message>
    <message>
        <source>Cast Off</source>
        <translation>Larguez les amarres</translation>
    </message>
    <message>
        <source>Two switches, two leaps, and the sea all round.</source>
        <translation>Deux interrupteurs, deux sauts, et la mer tout autour.</translation>
    </message>
    <message>
        <source>The Slipway</source>
        <translation>La cale de lancement</translation>
    </message>
    <message>
        <source>The Locksmith</source>
        <translation>La Serrurerie</translation>
    </message>
    <message>
        <source>The goal is barred until you have every pearl that lies on a grating.</source>
        <translation>L’arrivée reste fermée tant qu’il reste une perle sur une grille.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Trois clés</translation>
    </message>
    <message>
        <source>A flap lets you through one way only. Go round again if you miss something.</source>
        <translation>Un clapet ne s’ouvre que dans un sens. Refaites un tour s’il vous manque quelque chose.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sans retour</translation>
    </message>
    <message>
        <source>A timed switch holds its gate open for a few seconds. Plan your line first.</source>
        <translation>Un interrupteur à minuterie n’ouvre sa herse que quelques secondes. Préparez votre trajectoire.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>This switch flips each time that you cross it. When one gate opens, another shuts.</source>
        <translation>Cet interrupteur bascule à chaque passage. Quand une herse s’ouvre, l’autre se ferme.</translation>
    </message>
    <message>
        <source>See-Saw</source>
        <translation>La bascule</translation>
    </message>
    <message>
        <source>Each gate has its switch down a side passage.</source>
        <translation>Chaque herse a son interrupteur au fond d’un passage latéral.</translation>
    </message>
    <message>
        <source>The Honeycomb Vault</source>
        <translation>La chambre alvéolée</translation>
    </message>
    <message>
        <source>Gates with no switch open and shut by themselves. Wait for the beat.</source>
        <translation>Les herses sans interrupteur s’ouvrent et se ferment seules. Attendez la mesure.</translation>
    </message>
    <message>
        <source>Tumblers</source>
        <translation>Les goupilles</translation>
    </message>
    <message>
        <source>Every ring has a gate. Its switch is on the far side.</source>
        <translation>Chaque anneau a sa herse. Son interrupteur est de l’autre côté.</translation>
    </message>
    <message>
        <source>The Combination</source>
        <translation>La combinaison</translation>
    </message>
    <message>
        <source>Locks behind locks. Find the order.</source>
        <translation>Des serrures derrière des serrures. Trouvez l’ordre.</translation>
    </message>
    <message>
        <source>The Master Lock</source>
        <translation>La serrure maîtresse</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La Fonderie</translation>
    </message>
    <message>
        <source>Fans push you across their strips. Lean into the wind.</source>
        <translation>Les ventilateurs vous poussent dans leur couloir d’air. Penchez contre le vent.</translation>
    </message>
    <message>
        <source>Crosswind</source>
        <translation>Vent de travers</translation>
    </message>
    <message>
        <source>A magnet pulls you towards its middle. Pass wide, or pass fast.</source>
        <translation>Un aimant vous attire vers son centre. Passez au large, ou passez vite.</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>Sliding walls never crush you, but they will sweep you into a hole.</source>
        <translation>Les murs coulissants ne vous écrasent pas, mais ils vous poussent dans les trous.</translation>
    </message>
    <message>
        <source>The Presses</source>
        <translation>Les presses</translation>
    </message>
    <message>
        <source>A switch can stop a fan or a magnet. These two also open the gates.</source>
        <translation>Un interrupteur peut arrêter un ventilateur ou un aimant. Ceux-ci ouvrent aussi les herses.</translation>
    </message>
    <message>
        <source>Cut the Power</source>
        <translation>Coupez le courant</translation>
    </message>
    <message>
        <source>Wait for the platform, roll on, and let it carry you over the pit.</source>
        <translation>Attendez la plate-forme, montez dessus, et laissez-la vous porter au-dessus de la fosse.</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>Le bac</translation>
    </message>
    <message>
        <source>Everything in the foundry is running at once.</source>
        <translation>Toute la fonderie tourne en même temps.</translation>
    </message>
    <message>
        <source>The Gantry</source>
        <translation>Le portique</translation>
    </message>
    <message>
        <source>These magnets push. Use them to turn.</source>
        <translation>Ces aimants repoussent. Servez-vous-en pour tourner.</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>Répulsion</translation>
    </message>
    <message>
        <source>Presses, fans and magnets, and a pearl in each hall before the goal will open.</source>
        <translation>Presses, ventilateurs, aimants&#xa0;: il faut la perle de chaque salle pour ouvrir l’arrivée.</translation>
    </message>
    <message>
        <source>The Assembly Line</source>
        <translation>La chaîne de montage</translation>
    </message>
    <message>
        <source>Roll into a cannon, and it fires you to the target on the floor.</source>
        <translation>Roulez dans un canon&#xa0;: il vous tire jusqu’à la cible peinte au sol.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>La bordée</translation>
    </message>
    <message>
        <source>Where the rail is missing, so is your second chance.</source>
        <translation>Là où manque la rambarde, il n’y a pas de seconde chance.</translation>
    </message>
    <message>
        <source>Leap from deck to deck. Hit each ramp straight.</source>
        <translation>Sautez de pont en pont. Prenez chaque tremplin bien droit.</translation>
    </message>
    <message>
        <source>Skipping Stones</source>
        <translation>Ricochets</translation>
    </message>
    <message>
        <source>Follow the rings inwards while the swell rocks them.</source>
        <translation>Suivez les anneaux vers le centre, au rythme de la houle.</translation>
    </message>
    <message>
        <source>The Reef</source>
        <translation>Le récif</translation>
    </message>
    <message>
        <source>The planks are slow to come back. Choose a different way home.</source>
        <translation>Les planches tardent à revenir. Rentrez par un autre chemin.</translation>
    </message>
    <message>
        <source>One Crossing Each</source>
        <translation>Une seule traversée</translation>
    </message>
    <message>
        <source>A net of bridges, afloat.</source>
        <translation>Un filet de ponts, à flot.</translation>
    </message>
    <message>
        <source>Fishing Nets</source>
        <translation>Les filets</translation>
    </message>
    <message>
        <source>Three shots take you to the fort. Its two gates open from the yard.</source>
        <translation>Trois tirs vous mènent au fort. Ses deux herses s’ouvrent depuis la cour.</translation>
    </message>
    <message>
        <source>The Fort</source>
        <translation>Le fort</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <translation>Le Beffroi</translation>
    </message>
    <message>
        <source>A turntable drags you round with it. Aim off to allow for it.</source>
        <translation>Un plateau tournant vous entraîne. Visez à côté pour compenser.</translation>
    </message>
    <message>
        <source>A drop takes you to the floor below. A lift goes both ways.</source>
        <translation>Une trappe mène à l’étage inférieur. Un ascenseur va dans les deux sens.</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Slip in behind a vane, and travel with it.</source>
        <translation>Glissez-vous derrière une pale, et tournez avec elle.</translation>
    </message>
    <message>
        <source>Revolving Doors</source>
        <translation>Portes à tambour</translation>
    </message>
    <message>
        <source>Sometimes the way down is up.</source>
        <translation>Il faut parfois monter pour descendre.</translation>
    </message>
    <message>
        <source>The Winding Stair</source>
        <translation>L’escalier en vis</translation>
    </message>
    <message>
        <source>The wheel turns only while its switch holds. The gates keep their own time.</source>
        <translation>La roue ne tourne que tant que dure l’interrupteur. Les herses ont leur propre rythme.</translation>
    </message>
    <message>
        <source>The Escapement</source>
        <translation>L’échappement</translation>
    </message>
    <message>
        <source>Twelve hours, twelve holes, and hands that sweep the middle.</source>
        <translation>Douze heures, douze trous, et des aiguilles qui balaient le centre.</translation>
    </message>
    <message>
        <source>The Dial</source>
        <translation>Le cadran</translation>
    </message>
    <message>
        <source>Each switch opens a gate on another floor.</source>
        <translation>Chaque interrupteur ouvre une herse à un autre étage.</translation>
    </message>
    <message>
        <source>Counterweights</source>
        <translation>Les contrepoids</translation>
    </message>
    <message>
        <source>Four floors, from the bells to the door.</source>
        <translation>Quatre étages, des cloches à la porte.</translation>
    </message>
    <message>
        <source>The Belfry</source>
        <translation>Le clocher</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Les Dunes</translation>
    </message>
    <message>
        <source>A bowl draws you to its middle. Cross it with speed, along the side.</source>
        <translation>Une cuvette vous attire au fond. Traversez-la vite, par le flanc.</translation>
    </message>
    <message>
        <source>Hollows</source>
        <translation>Les creux</translation>
    </message>
    <message>
        <source>Sand slows you down, but it forgives a late turn.</source>
        <translation>Le sable ralentit, mais il pardonne un virage tardif.</translation>
    </message>
    <message>
        <source>The Rose of the Sands</source>
        <translation>La rose des sables</translation>
    </message>
    <message>
        <source>The wind blows towards the hollows, and the cannon is the only way out.</source>
        <translation>Le vent souffle vers les creux, et le canon est la seule issue.</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>Tempête de sable</translation>
    </message>
    <message>
        <source>A long way round, over bridges and under them.</source>
        <translation>Un long chemin, par-dessus les ponts et par-dessous.</translation>
    </message>
    <message>
        <source>The Caravan</source>
        <translation>La caravane</translation>
    </message>
    <message>
        <source>One great bowl. The nearer you come, the harder it is to stop.</source>
        <translation>Une seule grande cuvette. Plus on approche, plus il est dur de s’arrêter.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>Le tourbillon</translation>
    </message>
    <message>
        <source>The Glasshouse</source>
        <translation>La Verrière</translation>
    </message>
    <message>
        <source>A portal sends you to its twin, at the same speed and in the same direction.</source>
        <translation>Un portail vous envoie à son jumeau, à la même vitesse et dans la même direction.</translation>
    </message>
    <message>
        <source>Through the Looking Glass</source>
        <translation>De l’autre côté du miroir</translation>
    </message>
    <message>
        <source>Roll over an edge, and the cube turns with you.</source>
        <translation>Passez une arête&#xa0;: le cube tourne avec vous.</translation>
    </message>
    <message>
        <source>Six Sides</source>
        <translation>Six faces</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>L’élan</translation>
    </message>
    <message>
        <source>The drum turns under you, and the maze goes all the way round.</source>
        <translation>Le tambour tourne sous vous, et le labyrinthe en fait tout le tour.</translation>
    </message>
    <message>
        <source>The Drum</source>
        <translation>Le tambour</translation>
    </message>
    <message>
        <source>Four sealed rooms. Each switch opens the way to another portal.</source>
        <translation>Quatre salles closes. Chaque interrupteur libère un autre portail.</translation>
    </message>
    <message>
        <source>The Hall of Mirrors</source>
        <translation>La galerie des glaces</translation>
    </message>
    <message>
        <source>This floor never repeats itself.</source>
        <translation>Ce sol ne se répète jamais.</translation>
    </message>
    <message>
        <source>Kites and Darts</source>
        <translation>Cerfs-volants</translation>
    </message>
    <message>
        <source>Hexagons, rolled up.</source>
        <translation>Des hexagones, enroulés.</translation>
    </message>
    <message>
        <source>The Hive Drum</source>
        <translation>Le tambour à miel</translation>
    </message>
    <message>
        <source>A larger cube. Keep count of the faces.</source>
        <translation>Un cube plus grand. Comptez bien les faces.</translation>
    </message>
    <message>
        <source>The Crystal</source>
        <translation>Le cristal</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>La Tempête</translation>
    </message>
    <message>
        <source>Timed gates, in a rising sea.</source>
        <translation>Des herses à minuterie, par mer forte.</translation>
    </message>
    <message>
        <source>Batten Down</source>
        <translation>Aux écoutilles</translation>
    </message>
    <message>
        <source>Locks and machines, and the deck will not keep still.</source>
        <translation>Des serrures, des machines, et un pont qui ne tient pas en place.</translation>
    </message>
    <message>
        <source>The Engine Room</source>
        <translation>La salle des machines</translation>
    </message>
    <message>
        <source>Portals and magnets. Arrive slowly.</source>
        <translation>Des portails et des aimants. Arrivez lentement.</translation>
    </message>
    <message>
        <source>Saint Elmo’s Fire</source>
        <translation>Le feu de Saint-Elme</translation>
    </message>
    <message>
        <source>A cannon never fires you back. Take each pearl before you leave its deck.</source>
        <translation>Un canon ne vous ramène jamais. Prenez chaque perle avant de quitter son pont.</translation>
    </message>
    <message>
        <source>Man the Guns</source>
        <translation>Aux canons</translation>
    </message>
    <message>
        <source>Bridges in the rain.</source>
        <translation>Des ponts sous la pluie.</translation>
    </message>
    <message>
        <source>The Rigging</source>
        <translation>Le gréement</translation>
    </message>
    <message>
        <source>The planks will not wait while you do. Time your run to the vanes.</source>
        <translation>Les planches n’attendent pas. Réglez votre course sur les pales.</translation>
    </message>
    <message>
        <source>The Capstans</source>
        <translation>Les cabestans</translation>
    </message>
    <message>
        <source>Round and round, to the calm in the middle.</source>
        <translation>Tournez, tournez, jusqu’au calme du centre.</translation>
    </message>
    <message>
        <source>The Eye</source>
        <translation>L’œil du cyclone</translation>
    </message>
    <message>
        <source>Everything that you have learnt, and the light at the end of it.</source>
        <translation>Tout ce que vous avez appris, et la lumière au bout.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>Le phare</translation>
    </message>
    <message>
        <source>Smugglers’ Cove</source>
        <translation>L’Anse des contrebandiers</translation>
    </message>
    <message>
        <source>The switches are well hidden.</source>
        <translation>Les interrupteurs sont bien cachés.</translation>
    </message>
    <message>
        <source>Contraband</source>
        <translation>La contrebande</translation>
    </message>
    <message>
        <source>One tile, and never the same twice.</source>
        <translation>Une seule tuile, et jamais deux fois pareil.</translation>
    </message>
    <message>
        <source>The Hat Shop</source>
        <translation>La chapellerie</translation>
    </message>
    <message>
        <source>Triangles, machines and fog.</source>
        <translation>Des triangles, des machines et du brouillard.</translation>
    </message>
    <message>
        <source>The Secret Passage</source>
        <translation>Le passage secret</translation>
    </message>
    <message>
        <source>The Strongroom</source>
        <translation>La Chambre forte</translation>
    </message>
    <message>
        <source>Lively walls, all the way round.</source>
        <translation>Des murs vifs, tout autour.</translation>
    </message>
    <message>
        <source>The Puzzle Box</source>
        <translation>La boîte à secret</translation>
    </message>
    <message>
        <source>Five floors down.</source>
        <translation>Cinq étages à descendre.</translation>
    </message>
    <message>
        <source>The Deep Vault</source>
        <translation>Le caveau</translation>
    </message>
    <message>
        <source>The largest cube of all.</source>
        <translation>Le plus grand des cubes.</translation>
    </message>
    <message>
        <source>The Safe</source>
        <translation>Le coffre</translation>
    </message>
    <message>
        <source>Hairpins</source>
        <translation>Les épingles</translation>
    </message>
    <message>
        <source>No Rails</source>
        <translation>Sans rambarde</translation>
    </message>
    <message>
        <source>Fetch the pearl from the tail. After that the cracked floor drops out behind you, so keep moving.</source>
        <translation>Allez chercher la perle dans la queue. Ensuite, le sol fissuré cède derrière vous&#xa0;: ne vous arrêtez pas.</translation>
    </message>
    <message>
        <source>Bare Bones</source>
        <translation>Les arêtes</translation>
    </message>
    <message>
        <source>The Gear Train</source>
        <translation>Le rouage</translation>
    </message>
    <message>
        <source>A hump sheds you to the side, where the holes are. The pearl in the front foot opens the goal.</source>
        <translation>Une bosse vous rejette sur le côté, là où sont les trous. La perle de la patte avant ouvre l’arrivée.</translation>
    </message>
    <message>
        <source>Ship of the Desert</source>
        <translation>Le vaisseau du désert</translation>
    </message>
    <message>
        <source>Slopes speed you up, and sand is the best brake. One pearl opens the goal.</source>
        <translation>Les pentes vous accélèrent, et le sable est le meilleur frein. Une perle ouvre l’arrivée.</translation>
    </message>
    <message>
        <source>The Hourglass</source>
        <translation>Le sablier</translation>
    </message>
    <message>
        <source>The snake has few rails, and its back is not level.</source>
        <translation>Le serpent a peu de rambardes, et son dos n’est pas plat.</translation>
    </message>
    <message>
        <source>The Sidewinder</source>
        <translation>Le crotale</translation>
    </message>
    <message>
        <source>You come out as fast as you went in. On ice that matters, and the goal needs every pearl.</source>
        <translation>Vous ressortez aussi vite que vous êtes entré. Sur la glace, cela compte, et il faut toutes les perles.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cell</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Millimetres a board unit (10 unless the marble&apos;s size is given)</source>
        <translation>Millimètres par unité du plateau (10, sauf si la taille de la bille est donnée)</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Bille</translation>
    </message>
    <message>
        <source>The real marble&apos;s diameter; the board is scaled to suit it</source>
        <translation>Diamètre de la vraie bille&#xa0;; le plateau est mis à son échelle</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Draw the shortest route</source>
        <translation>Tracer le chemin le plus court</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Colour each cell by its distance from the start</source>
        <translation>Colorer chaque case selon sa distance au départ</translation>
    </message>
    <message>
        <source>Closed border</source>
        <translation>Bordure fermée</translation>
    </message>
    <message>
        <source>Leave no gaps in the border at the start and the finish</source>
        <translation>Ne pas ouvrir la bordure au départ ni à l’arrivée</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>The width of the walls on paper, if not the level&apos;s own</source>
        <translation>Épaisseur des murs sur le papier, si ce n’est pas celle du niveau</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Blank paper around the maze</source>
        <translation>Papier laissé blanc autour du labyrinthe</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Couleur des murs</translation>
    </message>
    <message>
        <source>The colour of the walls and the title</source>
        <translation>Couleur des murs et du titre</translation>
    </message>
    <message>
        <source>Solution colour</source>
        <translation>Couleur du chemin</translation>
    </message>
    <message>
        <source>The colour of the route</source>
        <translation>Couleur de la solution</translation>
    </message>
    <message>
        <source>Paper colour</source>
        <translation>Couleur du papier</translation>
    </message>
    <message>
        <source>The colour behind the maze</source>
        <translation>Couleur du fond, derrière le labyrinthe</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Pixels an inch</source>
        <translation>Pixels par pouce</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>The walls&apos; thickness, if not the level&apos;s own</source>
        <translation>Épaisseur des murs, si ce n’est pas celle du niveau</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>The frame&apos;s width beyond the outer wall</source>
        <translation>Largeur du cadre au-delà du mur extérieur</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>The marble&apos;s play in doors and holes and under the lid (0.5 if not given). With the marble&apos;s size, the board is scaled so that its narrowest door leaves just this</source>
        <translation>Jeu de la bille dans les portes, dans les trous et sous le couvercle (0,5 par défaut). Si la taille de la bille est donnée, le plateau est mis à l’échelle pour que sa porte la plus étroite laisse exactement ce jeu</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>The floor&apos;s thickness, and the lid&apos;s</source>
        <translation>Épaisseur du fond et du couvercle</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Couvercle</translation>
    </message>
    <message>
        <source>Screws</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>The screws&apos; diameter</source>
        <translation>Diamètre des vis</translation>
    </message>
    <message>
        <source>Nozzle</source>
        <translation>Buse</translation>
    </message>
    <message>
        <source>The printer&apos;s nozzle</source>
        <translation>Buse de l’imprimante</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit d’impression</translation>
    </message>
    <message>
        <source>The printer&apos;s bed</source>
        <translation>Surface d’impression de l’imprimante</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériau</translation>
    </message>
    <message>
        <source>The sheets&apos; thickness</source>
        <translation>Épaisseur des plaques</translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation>Saignée</translation>
    </message>
    <message>
        <source>The width that the beam burns away</source>
        <translation>Largeur de matière brûlée par le faisceau</translation>
    </message>
    <message>
        <source>Sheet size</source>
        <translation>Plaques</translation>
    </message>
    <message>
        <source>The sheets&apos; size; without it, one sheet grows to hold every part</source>
        <translation>Dimensions des plaques&#xa0;; à défaut, une seule plaque s’agrandit pour contenir toutes les pièces</translation>
    </message>
    <message>
        <source>Sheet to cut</source>
        <translation>Plaque à couper</translation>
    </message>
    <message>
        <source>Write this sheet alone, counting from 1</source>
        <translation>N’écrire que cette plaque, en comptant à partir de 1</translation>
    </message>
    <message>
        <source>Cell graph</source>
        <translation>Graphe de cases</translation>
    </message>
    <message>
        <source>Blocks of text</source>
        <translation>Blocs de texte</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse binaire</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Micromouse texte</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Carte Moving AI</translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation>Micromouse numérique</translation>
    </message>
    <message>
        <source>Gymnasium PointMaze</source>
        <translation>Gymnasium PointMaze</translation>
    </message>
    <message>
        <source>Roulis level</source>
        <translation>Niveau Roulis</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>DXF sheets</source>
        <translation>Plaques DXF</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>Scène glTF</translation>
    </message>
    <message>
        <source>Roulis mesh</source>
        <translation>Maillage Roulis</translation>
    </message>
    <message>
        <source>SVG sheets</source>
        <translation>Plaques SVG</translation>
    </message>
    <message>
        <source>Roulis marble maze, in millimetres</source>
        <translation>Labyrinthe à bille Roulis, en millimètres</translation>
    </message>
    <message>
        <source>STL solid</source>
        <translation>Solide STL</translation>
    </message>
    <message>
        <source>3MF solid</source>
        <translation>Solide 3MF</translation>
    </message>
    <message>
        <source>small marble</source>
        <translation>petite bille</translation>
    </message>
    <message>
        <source>rubber walls</source>
        <translation>murs en caoutchouc</translation>
    </message>
    <message>
        <source>strong gravity</source>
        <translation>forte gravité</translation>
    </message>
    <message>
        <source>heavy marble</source>
        <translation>bille lourde</translation>
    </message>
    <message>
        <source>felt walls</source>
        <translation>murs en feutre</translation>
    </message>
    <message>
        <source>low gravity</source>
        <translation>faible gravité</translation>
    </message>
    <message>
        <source>waxed floor</source>
        <translation>sol ciré</translation>
    </message>
    <message>
        <source>steep board</source>
        <translation>plateau pentu</translation>
    </message>
    <message>
        <source>springy walls</source>
        <translation>murs élastiques</translation>
    </message>
    <message>
        <source>pinball walls</source>
        <translation>murs de flipper</translation>
    </message>
    <message>
        <source>kind of race</source>
        <translation>type de course</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Sursis</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Patrol speed</source>
        <translation>Vitesse de ronde</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Throw speed</source>
        <translation>Vitesse de lancer</translation>
    </message>
    <message>
        <source>Puts seconds back on the clock</source>
        <translation>Redonne des secondes au chronomètre</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Makes the marble heavier or lighter for a while; a heavy one rolls faster</source>
        <translation>Alourdit ou allège la bille pour un temps&#xa0;; une bille lourde roule plus vite</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>Changes the drag for a while</source>
        <translation>Modifie le frottement pour un temps</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Changes how the marble comes off walls for a while</source>
        <translation>Modifie pour un temps le rebond de la bille sur les murs</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>The marble drops in when its centre is over it, and returns to the last checkpoint</source>
        <translation>La bille y tombe quand son centre passe au-dessus, et revient à la dernière balise</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Where the marble returns to, once it has touched it</source>
        <translation>Là où la bille revient, une fois qu’elle l’a touchée</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Butoir</translation>
    </message>
    <message>
        <source>An upright cylinder that kicks the marble, and may patrol a path</source>
        <translation>Un cylindre dressé qui repousse la bille, et peut faire une ronde</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>A cell with almost no drag</source>
        <translation>Une case presque sans frottement</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>A cell with heavy drag</source>
        <translation>Une case qui freine fortement</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Lets the player jump for a while; it comes back once it has worn off</source>
        <translation>Permet de sauter pour un temps&#xa0;; réapparaît une fois son effet dissipé</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Tremplin</translation>
    </message>
    <message>
        <source>Throws a marble that rolls on to it along its heading, anticlockwise from east</source>
        <translation>Lance la bille qui l’aborde selon son cap, compté depuis l’est dans le sens antihoraire</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Balises</translation>
    </message>
    <message>
        <source>Bumpers</source>
        <translation>Butoirs</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>l’en-tête</translation>
    </message>
    <message>
        <source>the triangles</source>
        <translation>les triangles</translation>
    </message>
    <message>
        <source>a part&apos;s header</source>
        <translation>l’en-tête d’une pièce</translation>
    </message>
    <message>
        <source>the colour</source>
        <translation>la couleur</translation>
    </message>
    <message>
        <source>the emission</source>
        <translation>l’émission</translation>
    </message>
    <message>
        <source>the material</source>
        <translation>le matériau</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>le nom</translation>
    </message>
    <message>
        <source>the positions</source>
        <translation>les positions</translation>
    </message>
    <message>
        <source>the normals</source>
        <translation>les normales</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The level&apos;s name, shown in play and on exports</source>
        <translation>Nom du niveau, affiché en jeu et sur les exports</translation>
    </message>
    <message>
        <source>Time pace</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Seconds allowed for each unit of the shortest route; the limit is at least 5 s</source>
        <translation>Secondes accordées par unité du chemin le plus court&#xa0;; le temps imparti est d’au moins 5&#xa0;s</translation>
    </message>
    <message>
        <source>The marble&apos;s radius; a square cell is 1 across</source>
        <translation>Rayon de la bille&#xa0;; une case carrée mesure 1 de côté</translation>
    </message>
    <message>
        <source>A heavier marble is slowed less by friction</source>
        <translation>Une bille plus lourde est moins freinée par le frottement</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>The width of a wall and of its round ends</source>
        <translation>Largeur d’un mur et de ses bouts arrondis</translation>
    </message>
    <message>
        <source>The height of the walls above the floor</source>
        <translation>Hauteur des murs au-dessus du sol</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>g: on a slope of angle a, the marble accelerates by g sin a</source>
        <translation>g&#xa0;: sur une pente d’angle a, la bille accélère de g sin a</translation>
    </message>
    <message>
        <source>k: the drag is k times the speed</source>
        <translation>k&#xa0;: la force de frottement vaut k fois la vitesse</translation>
    </message>
    <message>
        <source>The share of speed kept in a bounce; above 1, walls kick like pinball</source>
        <translation>Part de la vitesse conservée au rebond&#xa0;; au-delà de 1, les murs relancent la bille comme au flipper</translation>
    </message>
    <message>
        <source>slide scales the speed into the wall; mirror scales all of it</source>
        <translation>«&#xa0;Glissé&#xa0;» n’agit que sur la vitesse dirigée vers le mur&#xa0;; «&#xa0;Miroir&#xa0;» agit sur toute la vitesse</translation>
    </message>
    <message>
        <source>Steepest tilt</source>
        <translation>Pente max.</translation>
    </message>
    <message>
        <source>How far the board can lean</source>
        <translation>Jusqu’où le plateau peut s’incliner</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>The marble never goes faster, and a kick adds speed only up to half of this</source>
        <translation>La bille ne va jamais plus vite, et un choc ne l’accélère que jusqu’à la moitié de cette vitesse</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiance</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Where the board is: on a table, or afloat at sea</source>
        <translation>Où se trouve le plateau&#xa0;: sur une table, ou à flot en mer</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>What the board and the marble are made of</source>
        <translation>Matière du plateau et de la bille</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>At sea, the sun rises at 6 and sets at 18</source>
        <translation>En mer, le soleil se lève à 6 h et se couche à 18 h</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>At sea, the share of the sky that clouds cover</source>
        <translation>En mer, part du ciel couverte de nuages</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>At sea, from dry to a downpour</source>
        <translation>En mer, du temps sec au déluge</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>At sea, from a clear horizon to thick fog; the board stays clear</source>
        <translation>En mer, de l’horizon dégagé à la purée de pois&#xa0;; le plateau reste net</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>The wind that raises the waves</source>
        <translation>Le vent qui lève les vagues</translation>
    </message>
    <message>
        <source>Sea seed</source>
        <translation>Graine de mer</translation>
    </message>
    <message>
        <source>Chooses the waves and the islands</source>
        <translation>Détermine les vagues et les îles</translation>
    </message>
    <message>
        <source>Size at sea</source>
        <translation>Taille en mer</translation>
    </message>
    <message>
        <source>How large a board unit is beside the waves</source>
        <translation>Taille d’une unité du plateau par rapport aux vagues</translation>
    </message>
    <message>
        <source>kind of item</source>
        <translation>type d’objet</translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation>Les plus éloignées</translation>
    </message>
    <message>
        <source>Farthest on the border</source>
        <translation>Éloignées, au bord</translation>
    </message>
    <message>
        <source>On opposite sides</source>
        <translation>Côtés opposés</translation>
    </message>
    <message>
        <source>From border to centre</source>
        <translation>Du bord au centre</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Random walks that erase their loops. Every maze is equally likely.</source>
        <translation>Des marches aléatoires qui effacent leurs boucles. Tous les labyrinthes sont équiprobables.</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>One long random walk. Every maze is equally likely.</source>
        <translation>Une seule longue marche aléatoire. Tous les labyrinthes sont équiprobables.</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Retour sur trace</translation>
    </message>
    <message>
        <source>Long winding corridors with few dead ends.</source>
        <translation>De longs couloirs sinueux, avec peu d’impasses.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Chasse et capture</translation>
    </message>
    <message>
        <source>Long corridors that branch off the earliest cells.</source>
        <translation>De longs couloirs qui partent des toutes premières cases.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Doors in random order. Many short dead ends.</source>
        <translation>Des portes ouvertes au hasard. Beaucoup d’impasses courtes.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Spreads from one cell. Direct routes and many dead ends.</source>
        <translation>S’étend à partir d’une case. Des chemins directs et beaucoup d’impasses.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Arbre croissant</translation>
    </message>
    <message>
        <source>Corridors that branch now and then.</source>
        <translation>Des couloirs qui se ramifient de temps à autre.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Division récursive</translation>
    </message>
    <message>
        <source>Long walls that split rooms into smaller rooms.</source>
        <translation>De longs murs qui partagent les salles en salles plus petites.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Row by row, keeping every part connected to the next row.</source>
        <translation>Rangée par rangée, en reliant chaque partie à la rangée suivante.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Runs along each row, each with one door northwards.</source>
        <translation>Des tronçons le long de chaque rangée, chacun avec une porte au nord.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Arbre binaire</translation>
    </message>
    <message>
        <source>Each cell opens north or east. Strongly diagonal.</source>
        <translation>Chaque case s’ouvre au nord ou à l’est. Très diagonal.</translation>
    </message>
    <message>
        <source>Origin shift</source>
        <translation>Origine mobile</translation>
    </message>
    <message>
        <source>A wandering origin rearranges a maze, one wall a step.</source>
        <translation>Une origine vagabonde remanie le labyrinthe, un mur à chaque pas.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Penrose rhombs</source>
        <translation>Losanges de Penrose</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Octagons and squares</source>
        <translation>Octogones et carrés</translation>
    </message>
    <message>
        <source>Kagome</source>
        <translation>Kagomé</translation>
    </message>
    <message>
        <source>Rhombitrihexagonal</source>
        <translation>Rhombitrihexagonal</translation>
    </message>
    <message>
        <source>Snub square</source>
        <translation>Carré adouci</translation>
    </message>
    <message>
        <source>Snub hexagonal</source>
        <translation>Hexagonal adouci</translation>
    </message>
    <message>
        <source>Elongated triangular</source>
        <translation>Triangulaire allongé</translation>
    </message>
    <message>
        <source>Truncated hexagonal</source>
        <translation>Hexagonal tronqué</translation>
    </message>
    <message>
        <source>Truncated trihexagonal</source>
        <translation>Trihexagonal tronqué</translation>
    </message>
    <message>
        <source>Cairo pentagons</source>
        <translation>Pentagones du Caire</translation>
    </message>
    <message>
        <source>Rhombille</source>
        <translation>Rhombique</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>Cellules de Voronoï</translation>
    </message>
    <message>
        <source>there is more after its end</source>
        <translation>des données suivent sa fin</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>a number or a length is out of range</source>
        <translation>un nombre ou une longueur est hors limites</translation>
    </message>
    <message>
        <source>a name cannot hold control characters</source>
        <translation>un nom ne peut pas contenir de caractères de contrôle</translation>
    </message>
    <message>
        <source>that must wait until the race is over</source>
        <translation>il faut attendre la fin de la course</translation>
    </message>
    <message>
        <source>only the room&apos;s owner can do that</source>
        <translation>c’est réservé au responsable du salon</translation>
    </message>
    <message>
        <source>levels are coming too fast: try again in a moment</source>
        <translation>les niveaux arrivent trop vite&#xa0;: réessayez dans un instant</translation>
    </message>
    <message>
        <source>Agate</source>
        <translation>Agate</translation>
    </message>
    <message>
        <source>Jasper</source>
        <translation>Jaspe</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Onyx</translation>
    </message>
    <message>
        <source>Opal</source>
        <translation>Opale</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>Silex</translation>
    </message>
    <message>
        <source>Beryl</source>
        <translation>Béryl</translation>
    </message>
    <message>
        <source>Garnet</source>
        <translation>Grenat</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>Quartz</translation>
    </message>
    <message>
        <source>connections from this address are coming too fast</source>
        <translation>les connexions depuis cette adresse arrivent trop vite</translation>
    </message>
    <message>
        <source>messages are coming too fast</source>
        <translation>les messages arrivent trop vite</translation>
    </message>
    <message>
        <source>a client must say Hello, and then Join</source>
        <translation>un client doit envoyer Hello, puis Join</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>le mot de passe est incorrect</translation>
    </message>
    <message>
        <source>this server needs a password</source>
        <translation>ce serveur demande un mot de passe</translation>
    </message>
    <message>
        <source>a new connection has taken this one&apos;s place</source>
        <translation>une nouvelle connexion a pris la place de celle-ci</translation>
    </message>
    <message>
        <source>it takes more than a room&apos;s share of the server&apos;s time</source>
        <translation>cela prend au serveur plus de temps qu’il n’en accorde à un salon</translation>
    </message>
    <message>
        <source>nothing was heard from the client for too long</source>
        <translation>le client est resté muet trop longtemps</translation>
    </message>
    <message>
        <source>the server is shutting down</source>
        <translation>le serveur s’arrête</translation>
    </message>
    <message>
        <source>triangles in its props</source>
        <translation>triangles dans ses décors</translation>
    </message>
    <message>
        <source>the level takes too long to prepare</source>
        <translation>le niveau est trop long à préparer</translation>
    </message>
    <message>
        <source>the level has no route from its start to a goal</source>
        <translation>aucun chemin ne mène du départ à une arrivée dans ce niveau</translation>
    </message>
    <message>
        <source>a part of the level is out of place</source>
        <translation>une partie du niveau n’est pas à sa place</translation>
    </message>
    <message>
        <source>libsodium cannot start</source>
        <translation>libsodium ne peut pas démarrer</translation>
    </message>
    <message>
        <source>Bitmap, a pixel a tile</source>
        <translation>Bitmap, un pixel par tuile</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>Page PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>units/s</source>
        <translation>unités/s</translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation>unités/s²</translation>
    </message>
    <message>
        <source>s/unit</source>
        <translation>s/unité</translation>
    </message>
    <message>
        <source>m/unit</source>
        <translation>m/unité</translation>
    </message>
    <message>
        <source>mass/s</source>
        <translation>masse/s</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>glissé</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>miroir</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mer</translation>
    </message>
    <message>
        <source>maple</source>
        <translation>érable</translation>
    </message>
    <message>
        <source>walnut</source>
        <translation>noyer</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>marbre</translation>
    </message>
    <message>
        <source>steel</source>
        <translation>acier</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>verre</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masse</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>frottement</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>rebond</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>trou</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>balise</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>butoir</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>hop</source>
        <translation>saut</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>tremplin</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>algorithme</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>règle de départ et d’arrivée</translation>
    </message>
    <message>
        <source>field</source>
        <translation>champ</translation>
    </message>
    <message>
        <source>item</source>
        <translation>objet</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>mention</translation>
    </message>
    <message>
        <source>medal</source>
        <translation>médaille</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>papier</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>paramètre</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forme</translation>
    </message>
    <message>
        <source>tiling</source>
        <translation>pavage</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouverture</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lecture</translation>
    </message>
    <message>
        <source>write</source>
        <translation>écriture</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>adresse déjà utilisée</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>quota de disque dépassé</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>nom de fichier trop long</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>fichier trop volumineux</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>erreur d’entrée-sortie</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>plus de place sur le disque</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>aucun fichier ou dossier de ce nom</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>opération non permise</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>permission refusée</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>système de fichiers en lecture seule</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>Bad file descriptor</source>
        <translation>mauvais descripteur de fichier</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>trop de niveaux de liens symboliques</translation>
    </message>
    <message>
        <source>the room is in a race under newer rules: join when it is over, or update Roulis</source>
        <translation>le salon dispute une course selon des règles plus récentes&#xa0;: rejoignez-le ensuite, ou mettez Roulis à jour</translation>
    </message>
    <message>
        <source>pearl</source>
        <translation>perle</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>somebody in the room has an older Roulis, which cannot read that level</source>
        <translation>quelqu’un dans le salon a un Roulis plus ancien, qui ne peut pas lire ce niveau</translation>
    </message>
    <message>
        <source>the room&apos;s level needs a newer Roulis than this one</source>
        <translation>le niveau du salon demande un Roulis plus récent que celui-ci</translation>
    </message>
    <message>
        <source>a person has taken this bot&apos;s place</source>
        <translation>une personne a pris la place de ce robot</translation>
    </message>
    <message>
        <source>the world has run for a hundred days, and starts afresh</source>
        <translation>le monde a tourné cent jours, et repart de zéro</translation>
    </message>
    <message>
        <source>this server hosts the open sea and no races: update Roulis to join it</source>
        <translation>ce serveur héberge la haute mer et aucune course&#xa0;: mettez Roulis à jour pour le rejoindre</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>contour</translation>
    </message>
    <message>
        <source>picture style</source>
        <translation>style d’image</translation>
    </message>
    <message>
        <source>Free walls</source>
        <translation>Murs libres</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Nuances</translation>
    </message>
    <message>
        <source>The walls are close and heavy where the picture is dark.</source>
        <translation>Les murs sont serrés et épais là où l’image est sombre.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Courants</translation>
    </message>
    <message>
        <source>The passages follow the picture&apos;s contours, and swirl where it is plain.</source>
        <translation>Les passages suivent les contours de l’image, et tourbillonnent là où elle est unie.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révélation</translation>
    </message>
    <message>
        <source>Nothing shows until the solution fills the picture&apos;s dark shape.</source>
        <translation>Rien ne se voit tant que la solution ne remplit pas la forme sombre de l’image.</translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation>Cases entières</translation>
    </message>
    <message>
        <source>The board is made of whole cells.</source>
        <translation>Le plateau est fait de cases entières.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisse</translation>
    </message>
    <message>
        <source>The cells are clipped to the true curve of the shape.</source>
        <translation>Les cases sont rognées selon la courbe exacte de la forme.</translation>
    </message>
    <message>
        <source>Hats</source>
        <translation>Chapeaux</translation>
    </message>
    <message>
        <source>True rings</source>
        <translation>Vrais anneaux</translation>
    </message>
    <message>
        <source>points on its free walls</source>
        <translation>points sur ses murs libres</translation>
    </message>
    <message>
        <source>Array in CSV, JSON or source code</source>
        <translation>Tableau en CSV, en JSON ou en code source</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>Tableau NumPy</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>Text in any style</source>
        <translation>Texte de tout style</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Largeur totale</translation>
    </message>
    <message>
        <source>Scale the board so that its longer side measures this, if the marble allows</source>
        <translation>Met le plus grand côté du plateau à cette longueur, si la bille le permet</translation>
    </message>
    <message>
        <source>Add a lid, and raise the walls above the marble</source>
        <translation>Ajoute un couvercle, et élève les murs au-dessus de la bille</translation>
    </message>
    <message>
        <source>Screwed on</source>
        <translation>Vissé</translation>
    </message>
    <message>
        <source>Snap fit</source>
        <translation>À clipser</translation>
    </message>
    <message>
        <source>Clear sheet in a rim</source>
        <translation>Plaque transparente</translation>
    </message>
    <message>
        <source>Kind of lid</source>
        <translation>Fixation</translation>
    </message>
    <message>
        <source>How the lid is held</source>
        <translation>La façon dont le couvercle tient</translation>
    </message>
    <message>
        <source>Clear sheet</source>
        <translation>Plaque</translation>
    </message>
    <message>
        <source>The clear sheet&apos;s thickness</source>
        <translation>L’épaisseur de la plaque transparente</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Bac</translation>
    </message>
    <message>
        <source>Add a tray under the holes, which returns the marble</source>
        <translation>Ajoute sous les trous un bac qui ramène la bille</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Embossed</source>
        <translation>En relief</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>Gravé</translation>
    </message>
    <message>
        <source>Put the level&apos;s title on the frame</source>
        <translation>Inscrit le titre du niveau sur le cadre</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Entrée et sortie</translation>
    </message>
    <message>
        <source>Open the outer wall beside the start and the goal</source>
        <translation>Ouvre le mur extérieur près du départ et de l’arrivée</translation>
    </message>
    <message>
        <source>Multicolour</source>
        <translation>Multicolore</translation>
    </message>
    <message>
        <source>Make the floor, the walls, the marks and the solution separate parts</source>
        <translation>Fait du sol, des murs, des marques et de la solution des pièces distinctes</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>The gap on each side of a part that goes into another</source>
        <translation>Le jeu de chaque côté d’une pièce qui entre dans une autre</translation>
    </message>
    <message>
        <source>Test piece</source>
        <translation>Pièce d’essai</translation>
    </message>
    <message>
        <source>In place of the board, make a small gauge for the clearance and the fit</source>
        <translation>À la place du plateau, produit un petit gabarit pour le jeu et l’ajustement</translation>
    </message>
    <message>
        <source>Pocket toy</source>
        <translation>Jeu de poche</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>Sous-verre</translation>
    </message>
    <message>
        <source>Tabletop board</source>
        <translation>Plateau de table</translation>
    </message>
    <message>
        <source>link</source>
        <translation>liaison</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>surface</translation>
    </message>
    <message>
        <source>Table of 0 and 1</source>
        <translation>Tableau de 0 et de 1</translation>
    </message>
    <message>
        <source>OBJ model</source>
        <translation>Modèle OBJ</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>Carte Tiled en JSON</translation>
    </message>
    <message>
        <source>Godot 2D scene</source>
        <translation>Scène 2D Godot</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Add collision meshes for the board and the props</source>
        <translation>Ajoute des maillages de collision pour le plateau et les décors</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Taille des tuiles</translation>
    </message>
    <message>
        <source>The side of a tile in pixels; a cell and its wall take two</source>
        <translation>Le côté d’une tuile en pixels&#xa0;; une case et son mur en occupent deux</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>List the items too</source>
        <translation>Énumère aussi les objets</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>canon</translation>
    </message>
    <message>
        <source>crumble</source>
        <translation>dalle friable</translation>
    </message>
    <message>
        <source>fan</source>
        <translation>soufflerie</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>herse</translation>
    </message>
    <message>
        <source>magnet</source>
        <translation>aimant</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>clapet</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portail</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>coulisseau</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>bouton</translation>
    </message>
    <message>
        <source>turntable</source>
        <translation>tournette</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>choix</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>Perles</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>Locks and keys</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Starts it</source>
        <translation>Met en marche</translation>
    </message>
    <message>
        <source>Stops it</source>
        <translation>Arrête</translation>
    </message>
    <message>
        <source>The wire</source>
        <translation>Le circuit</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Catches the marble, and fires it along its heading, whatever the tilt</source>
        <translation>Attrape la bille et la tire selon son cap, quelle que soit l’inclinaison</translation>
    </message>
    <message>
        <source>Fires after</source>
        <translation>Tire après</translation>
    </message>
    <message>
        <source>Crumble</source>
        <translation>Dalle friable</translation>
    </message>
    <message>
        <source>Floor that drops out soon after it is crossed. It comes back in time, and whenever the marble falls</source>
        <translation>Un sol qui s’effondre peu après le passage. Il revient avec le temps, et à chaque chute de la bille</translation>
    </message>
    <message>
        <source>Drops after</source>
        <translation>Cède après</translation>
    </message>
    <message>
        <source>Back after</source>
        <translation>Revient après</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Soufflerie</translation>
    </message>
    <message>
        <source>Blows the marble along its heading. A heavy marble feels it less</source>
        <translation>Souffle la bille selon son cap. Une bille lourde y est moins sensible</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Demi-largeur</translation>
    </message>
    <message>
        <source>Opens it</source>
        <translation>L’ouvre</translation>
    </message>
    <message>
        <source>Shuts it</source>
        <translation>La ferme</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Herse</translation>
    </message>
    <message>
        <source>A wall that sinks while its wire is on. With no wire, it opens and shuts by the clock</source>
        <translation>Un mur qui s’abaisse tant que son circuit est actif. Sans circuit, il s’ouvre et se ferme en cadence</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Clock interval</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>Pulls the marble towards its middle, or with a strength below 0 pushes it away</source>
        <translation>Attire la bille vers son centre, ou la repousse si la force est négative</translation>
    </message>
    <message>
        <source>One-way flap</source>
        <translation>Clapet</translation>
    </message>
    <message>
        <source>A flap that lets the marble through along its heading, and never back</source>
        <translation>Un clapet qui laisse passer la bille selon son cap, et jamais en sens inverse</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un trophée</translation>
    </message>
    <message>
        <source>Opens the goal</source>
        <translation>Ouvre l’arrivée</translation>
    </message>
    <message>
        <source>A prize to find. The goal stays shut until every pearl that opens it has been taken</source>
        <translation>Un trophée à trouver. L’arrivée reste fermée tant qu’il manque une des perles qui l’ouvrent</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Sends the marble to the other portal of its pair, at the same speed and heading</source>
        <translation>Envoie la bille à l’autre portail de sa paire, avec la même vitesse et le même cap</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Un mur</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>Une navette</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Coulisseau</translation>
    </message>
    <message>
        <source>A wall, or a platform that carries the marble over holes. It goes to and fro on its track, or if wired, to the far end while the wire is on</source>
        <translation>Un mur, ou une navette qui porte la bille au-dessus des trous. Il va et vient sur son rail ou, s’il a un circuit, va au bout tant que celui-ci est actif</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Slide speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Pause at ends</source>
        <translation>Pause aux bouts</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>Reste actif</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Is timed</source>
        <translation>Minuté</translation>
    </message>
    <message>
        <source>On while held</source>
        <translation>Tant qu’on appuie</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Bouton</translation>
    </message>
    <message>
        <source>A plate that powers the gates, fans, magnets, turntables and sliders on its wire</source>
        <translation>Une plaque qui actionne les herses, souffleries, aimants, tournettes et coulisseaux de son circuit</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>If timed, lasts</source>
        <translation>Minuterie</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>Tournette</translation>
    </message>
    <message>
        <source>A turning disc that drags the marble round, and may carry walls from its hub to its rim</source>
        <translation>Un disque tournant qui entraîne la bille, et peut porter des murs de son axe à son bord</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>chapter</source>
        <translation>chapitre</translation>
    </message>
    <message>
        <source>option</source>
        <translation>option</translation>
    </message>
    <message>
        <source>Classic Mazes</source>
        <translation>Les classiques</translation>
    </message>
    <message>
        <source>Straight walls and square corners. Look ahead before you turn.</source>
        <translation>Des murs droits et des angles carrés. Regardez devant vous avant de tourner.</translation>
    </message>
    <message>
        <source>Honeycombs</source>
        <translation>Nids d’abeilles</translation>
    </message>
    <message>
        <source>Every room has six sides, so there are more ways to choose from.</source>
        <translation>Chaque case a six côtés&#xa0;: il y a donc plus de choix.</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>Zigzags</translation>
    </message>
    <message>
        <source>Among triangles, no path runs straight for long.</source>
        <translation>Parmi les triangles, aucun chemin ne file droit bien longtemps.</translation>
    </message>
    <message>
        <source>Round and Round</source>
        <translation>Tourner en rond</translation>
    </message>
    <message>
        <source>Rings within rings. The right way often starts in the wrong direction.</source>
        <translation>Des anneaux dans des anneaux. Le bon chemin part souvent dans le mauvais sens.</translation>
    </message>
    <message>
        <source>Hearts and Stars</source>
        <translation>Cœurs et étoiles</translation>
    </message>
    <message>
        <source>These mazes come in all shapes. Mind the narrow corners.</source>
        <translation>Ces labyrinthes ont toutes les formes. Gare aux coins étroits.</translation>
    </message>
    <message>
        <source>Over and Under</source>
        <translation>Dessus, dessous</translation>
    </message>
    <message>
        <source>These paths cross on bridges. Go straight over or straight under, but never jump off.</source>
        <translation>Ces chemins se croisent sur des ponts. Passez tout droit dessus ou dessous, sans jamais sauter.</translation>
    </message>
    <message>
        <source>Mosaics</source>
        <translation>Mosaïques</translation>
    </message>
    <message>
        <source>Each of these floors is laid with its own pattern of tiles.</source>
        <translation>Chacun de ces sols a son propre carrelage.</translation>
    </message>
    <message>
        <source>Guess the Shape</source>
        <translation>Devinez la forme</translation>
    </message>
    <message>
        <source>Every maze is the shadow of something. Can you tell what it is?</source>
        <translation>Chaque labyrinthe est l’ombre de quelque chose. Saurez-vous dire de quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Hidden Pictures</source>
        <translation>Images cachées</translation>
    </message>
    <message>
        <source>Colour in the right path from end to end, and a picture appears.</source>
        <translation>Coloriez le bon chemin d’un bout à l’autre, et une image apparaît.</translation>
    </message>
    <message>
        <source>Portraits</source>
        <translation>Portraits</translation>
    </message>
    <message>
        <source>Hold the page at arm’s length to see the picture, and then find your way through it.</source>
        <translation>Tenez la page à bout de bras pour voir l’image, puis traversez-la.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthes</translation>
    </message>
    <message>
        <source>Take your time, and look before you draw.</source>
        <translation>Prenez votre temps, et regardez avant de tracer.</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>The book&apos;s title</source>
        <translation>Le titre du livre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>On the cover, the title page and the copyright page</source>
        <translation>Sur la couverture, la page de titre et la page des droits</translation>
    </message>
    <message>
        <source>The type, the line weights and the pictures</source>
        <translation>Les caractères, l’épaisseur des traits et les images</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimeur</translation>
    </message>
    <message>
        <source>Whose margins and page limits apply</source>
        <translation>Celui dont les marges et les limites de pages s’appliquent</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The trim size: a4, a5, letter, WxH in millimetres, or inches as 6x9in</source>
        <translation>Le format fini&#xa0;: a4, a5, letter, LxH en millimètres, ou en pouces comme 6x9in</translation>
    </message>
    <message>
        <source>Paper stock</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>It decides the width of the spine</source>
        <translation>Il décide de la largeur du dos</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Of the pages; unless you choose, black for KDP and colour at home</source>
        <translation>Celle des pages&#xa0;; par défaut, noire pour KDP et en couleur à la maison</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Mazes a page</source>
        <translation>Jeux par page</translation>
    </message>
    <message>
        <source>Mazes on each puzzle page (1, or 4 on worksheets)</source>
        <translation>Labyrinthes sur chaque page de jeux (1, ou 4 sur les fiches)</translation>
    </message>
    <message>
        <source>Solutions a page</source>
        <translation>Solutions par page</translation>
    </message>
    <message>
        <source>Solutions on each page (4, or 6 on worksheets)</source>
        <translation>Solutions sur chaque page (4, ou 6 sur les fiches)</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>Reliure</translation>
    </message>
    <message>
        <source>Extra margin on the side of the binding (default 8)</source>
        <translation>Marge supplémentaire du côté de la reliure (8 par défaut)</translation>
    </message>
    <message>
        <source>Share codes</source>
        <translation>Codes de partage</translation>
    </message>
    <message>
        <source>Print each maze&apos;s share code, to play it in Roulis</source>
        <translation>Imprimer le code de chaque labyrinthe, pour y jouer dans Roulis</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Under the title</source>
        <translation>Sous le titre</translation>
    </message>
    <message>
        <source>Back cover</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>The text of the back cover</source>
        <translation>Le texte de la quatrième de couverture</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Droits</translation>
    </message>
    <message>
        <source>The text of the copyright page, in place of the usual notice</source>
        <translation>Le texte de la page des droits, à la place de la mention habituelle</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>The year of the copyright notice</source>
        <translation>L’année de la mention des droits</translation>
    </message>
    <message>
        <source>For the copyright page</source>
        <translation>Pour la page des droits</translation>
    </message>
    <message>
        <source>Your own look</source>
        <translation>Votre style</translation>
    </message>
    <message>
        <source>Heading font</source>
        <translation>Police des titres</translation>
    </message>
    <message>
        <source>An installed family, or a TrueType or OpenType file</source>
        <translation>Une famille installée, ou un fichier TrueType ou OpenType</translation>
    </message>
    <message>
        <source>Text font</source>
        <translation>Police du texte</translation>
    </message>
    <message>
        <source>Start pictures</source>
        <translation>Images de départ</translation>
    </message>
    <message>
        <source>SVG, PNG or JPEG; the mazes take several in turn</source>
        <translation>SVG, PNG ou JPEG&#xa0;; s’il y en a plusieurs, elles servent à tour de rôle</translation>
    </message>
    <message>
        <source>Goal pictures</source>
        <translation>Images d’arrivée</translation>
    </message>
    <message>
        <source>Small children</source>
        <translation>Jeunes enfants</translation>
    </message>
    <message>
        <source>Help the bee find the flower.</source>
        <translation>Aide l’abeille à trouver la fleur.</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese.</source>
        <translation>Aide la souris à trouver le fromage.</translation>
    </message>
    <message>
        <source>Help the rabbit find the carrot.</source>
        <translation>Aide le lapin à trouver la carotte.</translation>
    </message>
    <message>
        <source>Help the puppy find its bone.</source>
        <translation>Aide le chiot à trouver son os.</translation>
    </message>
    <message>
        <source>Help the frog hop to the water lily.</source>
        <translation>Aide la grenouille à sauter jusqu’au nénuphar.</translation>
    </message>
    <message>
        <source>Older children</source>
        <translation>Grands enfants</translation>
    </message>
    <message>
        <source>Fly the rocket to the ringed planet.</source>
        <translation>Pilotez la fusée jusqu’à la planète.</translation>
    </message>
    <message>
        <source>Sail the pirate ship to the treasure.</source>
        <translation>Menez le bateau pirate jusqu’au trésor.</translation>
    </message>
    <message>
        <source>Steer the submarine to the pearl.</source>
        <translation>Guidez le sous-marin jusqu’à la perle.</translation>
    </message>
    <message>
        <source>Lead the knight to the castle.</source>
        <translation>Conduisez le chevalier au château.</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Bring the key to its lock.</source>
        <translation>Portez la clé jusqu’à son cadenas.</translation>
    </message>
    <message>
        <source>Bring the boat home to the lighthouse.</source>
        <translation>Ramenez le voilier au phare.</translation>
    </message>
    <message>
        <source>Guide the swallow to its nest.</source>
        <translation>Guidez l’hirondelle jusqu’à son nid.</translation>
    </message>
    <message>
        <source>Pour the tea into the cup.</source>
        <translation>Versez le thé dans la tasse.</translation>
    </message>
    <message>
        <source>Plain worksheets</source>
        <translation>Fiches simples</translation>
    </message>
    <message>
        <source>5 × 8 in</source>
        <translation>5 × 8 po</translation>
    </message>
    <message>
        <source>5.5 × 8.5 in</source>
        <translation>5,5 × 8,5 po</translation>
    </message>
    <message>
        <source>6 × 9 in</source>
        <translation>6 × 9 po</translation>
    </message>
    <message>
        <source>7 × 10 in</source>
        <translation>7 × 10 po</translation>
    </message>
    <message>
        <source>8 × 10 in</source>
        <translation>8 × 10 po</translation>
    </message>
    <message>
        <source>8.5 × 8.5 in</source>
        <translation>8,5 × 8,5 po</translation>
    </message>
    <message>
        <source>8.5 × 11 in</source>
        <translation>8,5 × 11 po</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Amazon KDP</source>
        <translation>Amazon KDP</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>cuvette</translation>
    </message>
    <message>
        <source>hump</source>
        <translation>bosse</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pente</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuvette</translation>
    </message>
    <message>
        <source>A hollow in the floor, which draws the marble to its middle</source>
        <translation>Un creux dans le sol, qui attire la bille vers son centre</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Hump</source>
        <translation>Bosse</translation>
    </message>
    <message>
        <source>A rise in the floor, which the marble rolls off</source>
        <translation>Un renflement du sol, dont la bille redescend</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>The floor falls along its heading, and blends back all round</source>
        <translation>Le sol descend dans sa direction, et se raccorde en douceur tout autour</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
</context>
<context>
    <name>phrases</name>
    <message>
        <source>address.form</source>
        <extracomment>%1 is not HOST:PORT (IPv6 is not supported)</extracomment>
        <translation>%1 n’est pas de la forme HÔTE:PORT (IPv6 n’est pas pris en charge)</translation>
    </message>
    <message>
        <source>address.host</source>
        <extracomment>%1 is not a host&apos;s name or address</extracomment>
        <translation>%1 n’est ni un nom d’hôte, ni une adresse</translation>
    </message>
    <message>
        <source>address.port</source>
        <extracomment>%1 is not a port from 1 to %2</extracomment>
        <translation>%1 n’est pas un port de 1 à %2</translation>
    </message>
    <message>
        <source>address.unknown</source>
        <extracomment>no computer is known as %1</extracomment>
        <translation>aucun ordinateur ne porte le nom %1</translation>
    </message>
    <message>
        <source>bitmap.damaged</source>
        <extracomment>the picture is damaged or cut off: %1</extracomment>
        <translation>l’image est endommagée ou tronquée&#xa0;: %1</translation>
    </message>
    <message>
        <source>bitmap.marks</source>
        <extracomment>this format can mark a start only in the top row and a goal only in the bottom row, so the others are lost</extracomment>
        <translation>ce format ne peut marquer un départ que sur la rangée du haut et une arrivée que sur celle du bas&#xa0;: les autres sont perdus</translation>
    </message>
    <message>
        <source>blocks.letters</source>
        <extracomment>&apos;#&apos;, a space, &apos;.&apos;, &apos;+&apos;, &apos;S&apos;, &apos;E&apos; or &apos;G&apos;</extracomment>
        <translation>«&#xa0;#&#xa0;», une espace, «&#xa0;.&#xa0;», «&#xa0;+&#xa0;», «&#xa0;S&#xa0;», «&#xa0;E&#xa0;» ou «&#xa0;G&#xa0;»</translation>
    </message>
    <message>
        <source>blocks.no-rows</source>
        <extracomment>no row of walls, such as #####, was found</extracomment>
        <translation>aucune rangée de murs, comme #####, n’a été trouvée</translation>
    </message>
    <message>
        <source>board.frame-too-large</source>
        <extracomment>the frame alone is too large for it</extracomment>
        <translation>le cadre à lui seul est trop grand pour y tenir</translation>
    </message>
    <message>
        <source>board.holes-widened</source>
        <extracomment>holes smaller than the marble are widened, so that it drops through: %1</extracomment>
        <translation>les trous plus petits que la bille sont élargis pour qu’elle y tombe&#xa0;: %1</translation>
    </message>
    <message>
        <source>board.item-count</source>
        <extracomment>%1 (%2)</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>board.items-left-out</source>
        <extracomment>items that cannot be made are left out: %1</extracomment>
        <translation>les objets impossibles à fabriquer sont omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>board.largest-fit</source>
        <extracomment>the largest that fits has cells of %1 mm, for a marble of %2 mm</extracomment>
        <translation>le plus grand qui tienne a des cases de %1 mm, pour une bille de %2 mm</translation>
    </message>
    <message>
        <source>board.narrow-frame</source>
        <extracomment>a frame of %1 mm is too narrow for screws of %2 mm: it needs at least %3 mm</extracomment>
        <translation>un cadre de %1&#xa0;mm est trop étroit pour des vis de %2&#xa0;mm&#xa0;: il faut au moins %3&#xa0;mm</translation>
    </message>
    <message>
        <source>board.no-route</source>
        <extracomment>a real marble cannot finish: no route leads through doors from the start to a goal</extracomment>
        <translation>une vraie bille ne peut pas finir&#xa0;: aucun chemin ne mène, par des portes, du départ à une arrivée</translation>
    </message>
    <message>
        <source>board.patrol-count</source>
        <extracomment>patrolling %1 (%2)</extracomment>
        <translation>%1 en ronde (%2)</translation>
    </message>
    <message>
        <source>board.smaller-maze</source>
        <extracomment>to keep the marble of %1 mm, make the maze about %2x%3</extracomment>
        <translation>pour garder la bille de %1 mm, ramenez le labyrinthe à environ %2 × %3</translation>
    </message>
    <message>
        <source>board.thick-walls</source>
        <extracomment>walls of %1 mm would bury cells of %2 mm</extracomment>
        <translation>des murs de %1&#xa0;mm combleraient des cases de %2&#xa0;mm</translation>
    </message>
    <message>
        <source>board.tight-doors</source>
        <extracomment>doors are too tight for a marble of %1 mm with %2 mm of clearance (places: %3); the narrowest, at (%4, %5), is %6 mm wide</extracomment>
        <translation>des portes sont trop étroites pour une bille de %1&#xa0;mm avec %2&#xa0;mm de jeu (endroits&#xa0;: %3)&#xa0;; la plus étroite, en (%4&#xa0;; %5), mesure %6&#xa0;mm</translation>
    </message>
    <message>
        <source>board.too-many-cells</source>
        <extracomment>a board to be made has at most %1 cells, and this level has %2</extracomment>
        <translation>un plateau à fabriquer compte au plus %1 cases, et ce niveau en a %2</translation>
    </message>
    <message>
        <source>book.cells</source>
        <extracomment>a book holds at most %1 cells in all, not %2</extracomment>
        <translation>un livre contient au plus %1 cases en tout, et non %2</translation>
    </message>
    <message>
        <source>book.few-mazes</source>
        <extracomment>this recipe gives only %1 different mazes, not %2: try a larger size</extracomment>
        <translation>cette recette ne donne que %1 labyrinthes différents, et non %2&#xa0;: essayez une taille plus grande</translation>
    </message>
    <message>
        <source>book.mazes</source>
        <extracomment>a book holds from 1 to %1 mazes, not %2</extracomment>
        <translation>un livre contient de 1 à %1 labyrinthes, et non %2</translation>
    </message>
    <message>
        <source>book.more</source>
        <extracomment>%1 (and %2 more)</extracomment>
        <translation>%1 (et %2 de plus)</translation>
    </message>
    <message>
        <source>book.no-code</source>
        <extracomment>maze %1 has no share code: %2</extracomment>
        <translation>le labyrinthe %1 n’a pas de code de partage&#xa0;: %2</translation>
    </message>
    <message>
        <source>book.no-solution</source>
        <extracomment>maze %1 has no solution</extracomment>
        <translation>le labyrinthe %1 n’a pas de solution</translation>
    </message>
    <message>
        <source>book.repeats</source>
        <extracomment>mazes that were given more than once appear once; left out: %1</extracomment>
        <translation>les labyrinthes fournis plusieurs fois ne figurent qu’une fois&#xa0;; omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>book.small-page</source>
        <extracomment>%1 mazes do not fit on a page of this size, with its margins</extracomment>
        <translation>%1 labyrinthes ne tiennent pas sur une page de ce format, marges comprises</translation>
    </message>
    <message>
        <source>book.too-fine</source>
        <extracomment>maze %1 is too fine for a pencil: put fewer on a page</extracomment>
        <translation>le labyrinthe %1 est trop fin pour un crayon&#xa0;: mettez-en moins par page</translation>
    </message>
    <message>
        <source>cell.concave</source>
        <extracomment>cell %1 is concave</extracomment>
        <translation>la case %1 est concave</translation>
    </message>
    <message>
        <source>cell.corner-twice</source>
        <extracomment>cell %1 is degenerate: it has one corner twice</extracomment>
        <translation>la case %1 est dégénérée&#xa0;: un de ses sommets est en double</translation>
    </message>
    <message>
        <source>cell.crosses</source>
        <extracomment>cell %1 crosses itself</extracomment>
        <translation>la case %1 se recoupe</translation>
    </message>
    <message>
        <source>cell.doubles-back</source>
        <extracomment>cell %1 is degenerate: its outline doubles back on itself</extracomment>
        <translation>la case %1 est dégénérée&#xa0;: son contour revient sur lui-même</translation>
    </message>
    <message>
        <source>cell.few-corners</source>
        <extracomment>cell %1 is degenerate: it has fewer than three corners</extracomment>
        <translation>la case %1 est dégénérée&#xa0;: elle a moins de trois sommets</translation>
    </message>
    <message>
        <source>cell.many-corners</source>
        <extracomment>cell %1 has more than %2 corners</extracomment>
        <translation>la case %1 a plus de %2 sommets</translation>
    </message>
    <message>
        <source>cell.no-area</source>
        <extracomment>cell %1 is degenerate: it has no area</extracomment>
        <translation>la case %1 est dégénérée&#xa0;: son aire est nulle</translation>
    </message>
    <message>
        <source>cell.overlaps</source>
        <extracomment>cell %1 overlaps cell %2</extracomment>
        <translation>la case %1 chevauche la case %2</translation>
    </message>
    <message>
        <source>check.blocked</source>
        <extracomment>There is no way past %1</extracomment>
        <translation>Impossible de dépasser %1</translation>
    </message>
    <message>
        <source>check.gravity</source>
        <extracomment>gravity</extracomment>
        <translation>la gravité</translation>
    </message>
    <message>
        <source>check.item-in-wall</source>
        <extracomment>An item is inside a wall: %1</extracomment>
        <translation>Un objet est dans un mur&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.item-outside</source>
        <extracomment>An item is off the board: %1</extracomment>
        <translation>Un objet est hors du plateau&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.low-leap</source>
        <extracomment>A leap is too low to clear the walls: %1</extracomment>
        <translation>Un saut est trop bas pour franchir les murs&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.medal-order</source>
        <extracomment>A better medal has been given a longer time than a lesser one</extracomment>
        <translation>Une médaille a un temps plus long qu’une médaille de rang inférieur</translation>
    </message>
    <message>
        <source>check.no-goal</source>
        <extracomment>The level has no goal</extracomment>
        <translation>Le niveau n’a pas d’arrivée</translation>
    </message>
    <message>
        <source>check.no-motion</source>
        <extracomment>The marble cannot move: %1 is 0</extracomment>
        <translation>La bille ne peut pas bouger&#xa0;: %1 vaut 0</translation>
    </message>
    <message>
        <source>check.no-route</source>
        <extracomment>There is no route from the start to the goal, %1</extracomment>
        <translation>Aucun chemin ne mène du départ à l’arrivée, %1</translation>
    </message>
    <message>
        <source>check.patrol-outside</source>
        <extracomment>A patrol leaves the board: %1</extracomment>
        <translation>Une ronde sort du plateau&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.sealed-cell</source>
        <extracomment>One cell is unreachable from the start: %1</extracomment>
        <translation>Une case est inaccessible depuis le départ&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.sealed-cells</source>
        <extracomment>%1 cells are unreachable from the start, such as %2</extracomment>
        <translation>%1 cases sont inaccessibles depuis le départ, dont %2</translation>
    </message>
    <message>
        <source>check.start-is-goal</source>
        <extracomment>The start is also a goal, %1</extracomment>
        <translation>Le départ est aussi une arrivée, %1</translation>
    </message>
    <message>
        <source>check.starts-in-item</source>
        <extracomment>The marble starts in %1</extracomment>
        <translation>La bille démarre dans %1</translation>
    </message>
    <message>
        <source>check.tight-cell</source>
        <extracomment>The marble (radius %1) is too big to pass %2</extracomment>
        <translation>La bille (rayon %1) est trop grosse pour traverser %2</translation>
    </message>
    <message>
        <source>check.tight-door</source>
        <extracomment>The marble (radius %1) is too big for the door at %2, between cells %3 and %4</extracomment>
        <translation>La bille (rayon %1) est trop grosse pour la porte en %2, entre les cases %3 et %4</translation>
    </message>
    <message>
        <source>check.tight-start</source>
        <extracomment>The marble (radius %1) is too big for the start, %2</extracomment>
        <translation>La bille (rayon %1) est trop grosse pour le départ, %2</translation>
    </message>
    <message>
        <source>check.tilt</source>
        <extracomment>the steepest tilt</extracomment>
        <translation>l’inclinaison maximale</translation>
    </message>
    <message>
        <source>client.bad-results</source>
        <extracomment>the results do not fit the race</extracomment>
        <translation>les résultats ne correspondent pas à la course</translation>
    </message>
    <message>
        <source>client.bad-snapshot</source>
        <extracomment>a snapshot does not fit the race</extracomment>
        <translation>un instantané ne correspond pas à la course</translation>
    </message>
    <message>
        <source>client.bad-start</source>
        <extracomment>a race needs a level, and from 1 to %1 racers</extracomment>
        <translation>une course demande un niveau, et de 1 à %1 concurrents</translation>
    </message>
    <message>
        <source>client.closed</source>
        <extracomment>the server closed the connection</extracomment>
        <translation>le serveur a fermé la connexion</translation>
    </message>
    <message>
        <source>client.level</source>
        <extracomment>its level</extracomment>
        <translation>son niveau</translation>
    </message>
    <message>
        <source>client.no-answer</source>
        <extracomment>no answer in %1 s</extracomment>
        <translation>pas de réponse en %1&#xa0;s</translation>
    </message>
    <message>
        <source>client.nonsense</source>
        <extracomment>the server makes no sense: %1</extracomment>
        <translation>la réponse du serveur est incohérente&#xa0;: %1</translation>
    </message>
    <message>
        <source>client.out-of-step</source>
        <extracomment>this program and the server disagree about the race at tick %1</extracomment>
        <translation>ce programme et le serveur sont en désaccord sur la course au pas %1</translation>
    </message>
    <message>
        <source>client.silence</source>
        <extracomment>the server has stopped answering</extracomment>
        <translation>le serveur ne répond plus</translation>
    </message>
    <message>
        <source>client.stray-message</source>
        <extracomment>a message of kind %1 has no place here</extracomment>
        <translation>un message de type %1 n’a pas sa place ici</translation>
    </message>
    <message>
        <source>code.edited</source>
        <extracomment>a level that was edited after it was generated has no share code</extracomment>
        <translation>un niveau retouché après sa génération n’a pas de code de partage</translation>
    </message>
    <message>
        <source>code.incomplete</source>
        <extracomment>a part of the share code is missing</extracomment>
        <translation>il manque une partie du code de partage</translation>
    </message>
    <message>
        <source>code.mistyped</source>
        <extracomment>the share code has a typing mistake, or a part of it is missing</extracomment>
        <translation>le code de partage contient une faute de frappe, ou il en manque une partie</translation>
    </message>
    <message>
        <source>code.newer</source>
        <extracomment>the share code is mistyped, or comes from a newer Roulis</extracomment>
        <translation>le code de partage est mal saisi, ou vient d’un Roulis plus récent</translation>
    </message>
    <message>
        <source>code.not-generated</source>
        <extracomment>only a generated maze has a share code</extracomment>
        <translation>seul un labyrinthe généré a un code de partage</translation>
    </message>
    <message>
        <source>code.out-of-range</source>
        <extracomment>%1 is out of range</extracomment>
        <translation>%1 est hors limites</translation>
    </message>
    <message>
        <source>code.own-shape</source>
        <extracomment>a maze cut by a mask or made on your own tiling has no share code</extracomment>
        <translation>un labyrinthe découpé par un masque ou bâti sur votre propre pavage n’a pas de code de partage</translation>
    </message>
    <message>
        <source>code.symbol</source>
        <extracomment>a share code has no %1 in it</extracomment>
        <translation>un code de partage ne contient pas de %1</translation>
    </message>
    <message>
        <source>code.too-long</source>
        <extracomment>this is too long to be a share code</extracomment>
        <translation>c’est trop long pour un code de partage</translation>
    </message>
    <message>
        <source>code.version</source>
        <extracomment>the share code comes from another Roulis: its generator is version %1, and this one is version %2</extracomment>
        <translation>le code de partage vient d’un autre Roulis&#xa0;: son générateur est en version %1, et celui-ci en version %2</translation>
    </message>
    <message>
        <source>contest.no-marks</source>
        <extracomment>this format has no marks: the start becomes the bottom left cell, and the goal the middle</extracomment>
        <translation>ce format n’a pas de repères&#xa0;: le départ passe en bas à gauche, et l’arrivée au milieu</translation>
    </message>
    <message>
        <source>contest.one-sided-wall</source>
        <extracomment>cell (%1, %2) has no wall to the %3, but cell (%4, %5) has one to the %6</extracomment>
        <translation>la case (%1, %2) n’a pas de mur côté %3, alors que la case (%4, %5) en a un côté %6</translation>
    </message>
    <message>
        <source>contest.too-large</source>
        <extracomment>%1x%2 is too large: a level has at most %3 cells</extracomment>
        <translation>%1 × %2, c’est trop grand&#xa0;: un niveau compte au plus %3 cases</translation>
    </message>
    <message>
        <source>contest.whole-rectangle</source>
        <extracomment>this format holds a whole rectangle, so absent squares become sealed cells</extracomment>
        <translation>ce format décrit un rectangle entier&#xa0;: les cases absentes deviennent des cases murées</translation>
    </message>
    <message>
        <source>display.no-context</source>
        <extracomment>the display offers no OpenGL 3.3 context</extracomment>
        <translation>l’affichage n’offre aucun contexte OpenGL 3.3</translation>
    </message>
    <message>
        <source>display.old-opengl</source>
        <extracomment>the display offers only OpenGL%1 %2.%3</extracomment>
        <translation>l’affichage n’offre qu’OpenGL%1 %2.%3</translation>
    </message>
    <message>
        <source>display.unusable</source>
        <extracomment>the display&apos;s OpenGL context cannot be used</extracomment>
        <translation>le contexte OpenGL de l’affichage est inutilisable</translation>
    </message>
    <message>
        <source>doors.count</source>
        <extracomment>the board has %1 edges, but there are %2 digits</extracomment>
        <translation>le plateau compte %1 arêtes, mais il y a %2 chiffres</translation>
    </message>
    <message>
        <source>doors.digit</source>
        <extracomment>the digit for edge %1 is neither 0 nor 1</extracomment>
        <translation>le chiffre de l’arête %1 n’est ni 0 ni 1</translation>
    </message>
    <message>
        <source>doors.outline</source>
        <extracomment>edge %1 is on the outline, and cannot be open</extracomment>
        <translation>l’arête %1 est sur le contour, et ne peut pas être ouverte</translation>
    </message>
    <message>
        <source>drawing.dimensions</source>
        <extracomment>The page is %1</extracomment>
        <translation>La page mesure %1</translation>
    </message>
    <message>
        <source>drawing.no-solution</source>
        <extracomment>there is no solution to draw: no route leads from the start to a goal</extracomment>
        <translation>il n’y a pas de solution à tracer&#xa0;: aucun chemin ne mène du départ à une arrivée</translation>
    </message>
    <message>
        <source>edit.sealed-cells</source>
        <extracomment>the walls that were kept leave %1 of the cells unreachable</extracomment>
        <translation>les murs conservés isolent %1 des cases</translation>
    </message>
    <message>
        <source>edit.sealed-ends</source>
        <extracomment>some cells are unreachable, so place the start and the goal with their tools</extracomment>
        <translation>certaines cases sont inaccessibles&#xa0;: placez le départ et l’arrivée avec leurs outils</translation>
    </message>
    <message>
        <source>edit.small-region</source>
        <extracomment>there is nothing to regenerate: that takes at least two neighbouring cells</extracomment>
        <translation>il n’y a rien à régénérer&#xa0;: il faut au moins deux cases voisines</translation>
    </message>
    <message>
        <source>endless.daily</source>
        <extracomment>Daily maze %1-%2-%3</extracomment>
        <translation>Labyrinthe du %3/%2/%1</translation>
    </message>
    <message>
        <source>endless.none-found</source>
        <extracomment>no maze was found that the autopilot can finish</extracomment>
        <translation>aucun labyrinthe que le pilote automatique puisse finir n’a été trouvé</translation>
    </message>
    <message>
        <source>file.cannot</source>
        <extracomment>cannot %1: %2</extracomment>
        <translation>%1 impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>file.empty</source>
        <extracomment>the file is empty</extracomment>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>file.input-as-output</source>
        <extracomment>this file is an input, and would be lost; choose another name</extracomment>
        <translation>ce fichier sert de source et serait perdu&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>file.input-as-stdout</source>
        <extracomment>this file is an input, and standard output would write into it</extracomment>
        <translation>ce fichier sert de source, et la sortie standard y écrirait</translation>
    </message>
    <message>
        <source>file.locked</source>
        <extracomment>the file cannot be locked for writing</extracomment>
        <translation>impossible de verrouiller le fichier pour y écrire</translation>
    </message>
    <message>
        <source>file.newer</source>
        <extracomment>written by a newer Roulis: its format is version %1, and this program reads up to version %2</extracomment>
        <translation>écrit par un Roulis plus récent&#xa0;: son format est en version %1, et ce programme ne lit que jusqu’à la version %2</translation>
    </message>
    <message>
        <source>file.too-large</source>
        <extracomment>the file is larger than the limit of %1 MiB</extracomment>
        <translation>le fichier dépasse la limite de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>file.unknown-format</source>
        <extracomment>not a maze in any format that Roulis reads</extracomment>
        <translation>ce n’est un labyrinthe dans aucun des formats que lit Roulis</translation>
    </message>
    <message>
        <source>file.unreadable</source>
        <extracomment>it could not be opened again: %1</extracomment>
        <translation>il serait impossible de le rouvrir&#xa0;: %1</translation>
    </message>
    <message>
        <source>file.utf16</source>
        <extracomment>the file is text in UTF-16: save it as UTF-8</extracomment>
        <translation>le fichier est un texte en UTF-16&#xa0;: enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>glb.dimensions</source>
        <extracomment>The board is %1, in %2 triangles</extracomment>
        <translation>Le plateau mesure %1, en %2 triangles</translation>
    </message>
    <message>
        <source>gmesh.cut-off</source>
        <extracomment>the file is cut off in %1: %2 bytes are needed, and %3 are left</extracomment>
        <translation>le fichier est tronqué dans %1&#xa0;: il faut %2 octets, et il en reste %3</translation>
    </message>
    <message>
        <source>gmesh.dimensions</source>
        <extracomment>The board has %1 triangles</extracomment>
        <translation>Le plateau compte %1 triangles</translation>
    </message>
    <message>
        <source>gmesh.extra-bytes</source>
        <extracomment>%1 bytes follow the last part</extracomment>
        <translation>%1 octets suivent la dernière pièce</translation>
    </message>
    <message>
        <source>gmesh.foreign</source>
        <extracomment>this is not a gmesh file: it does not start with GMSH</extracomment>
        <translation>ce n’est pas un fichier gmesh&#xa0;: il ne commence pas par GMSH</translation>
    </message>
    <message>
        <source>gmesh.out-of-range</source>
        <extracomment>%1 in %2 is out of range: it must be from %3 to %4</extracomment>
        <translation>%1, dans %2, est hors limites&#xa0;: il faut une valeur de %3 à %4</translation>
    </message>
    <message>
        <source>gmesh.version</source>
        <extracomment>this is version %1 of gmesh, and only version %2 can be read</extracomment>
        <translation>c’est la version %1 de gmesh, et seule la version %2 est lisible</translation>
    </message>
    <message>
        <source>graph.no-border</source>
        <extracomment>cells %1 and %2 share no border between vertices %3 and %4</extracomment>
        <translation>les cases %1 et %2 n’ont pas de côté commun entre les sommets %3 et %4</translation>
    </message>
    <message>
        <source>graph.no-cell</source>
        <extracomment>an edge needs a cell on at least one side</extracomment>
        <translation>une arête doit border au moins une case</translation>
    </message>
    <message>
        <source>graph.open-and-closed</source>
        <extracomment>this edge is listed as both open and closed</extracomment>
        <translation>cette arête est déclarée à la fois ouverte et fermée</translation>
    </message>
    <message>
        <source>graph.pair</source>
        <extracomment>expected two numbers, found %1</extracomment>
        <translation>il faut deux nombres, et non %1</translation>
    </message>
    <message>
        <source>grid.no-cells</source>
        <extracomment>the maze has no cells</extracomment>
        <translation>le labyrinthe n’a aucune case</translation>
    </message>
    <message>
        <source>grid.no-items</source>
        <extracomment>this format has no items, so they are left out: %1</extracomment>
        <translation>ce format n’a pas d’objets, ils sont donc omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>grid.not-square</source>
        <extracomment>this format holds only mazes on a square grid, and cell %1 is not a unit square of one; the graph format holds any maze</extracomment>
        <translation>ce format n’accepte que les labyrinthes à grille carrée, et la case %1 n’en est pas un carré unité&#xa0;; le graphe de cases accepte tous les labyrinthes</translation>
    </message>
    <message>
        <source>hash.form</source>
        <extracomment>%1 is not 16 hexadecimal digits</extracomment>
        <translation>%1 ne compte pas 16 chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>host.disk-full</source>
        <extracomment>the disk is nearly full</extracomment>
        <translation>le disque est presque plein</translation>
    </message>
    <message>
        <source>host.listen</source>
        <extracomment>cannot listen on %1</extracomment>
        <translation>impossible d’écouter sur %1</translation>
    </message>
    <message>
        <source>import.gaps-closed</source>
        <extracomment>gaps in the border were closed: %1</extracomment>
        <translation>des brèches dans la bordure ont été refermées&#xa0;: %1</translation>
    </message>
    <message>
        <source>import.second-start</source>
        <extracomment>a second start</extracomment>
        <translation>un second départ</translation>
    </message>
    <message>
        <source>input.expected</source>
        <extracomment>expected %1, found %2</extracomment>
        <translation>il faut %1, et non %2</translation>
    </message>
    <message>
        <source>inputs.row</source>
        <extracomment>expected [ticks, tilt_x, tilt_y], and at most hop, rudder and sail after them</extracomment>
        <translation>il faut [ticks, tilt_x, tilt_y], suivis au plus de hop, rudder et sail</translation>
    </message>
    <message>
        <source>inputs.too-long</source>
        <extracomment>the run is longer than 24 hours</extracomment>
        <translation>la partie dure plus de 24 heures</translation>
    </message>
    <message>
        <source>item.long-patrol</source>
        <extracomment>a patrol has at most %1 points</extracomment>
        <translation>une ronde compte au plus %1 points</translation>
    </message>
    <message>
        <source>json.boolean</source>
        <extracomment>true or false</extracomment>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>json.cut-off</source>
        <extracomment>the file is cut off: it ends in the middle of its JSON</extracomment>
        <translation>le fichier est tronqué&#xa0;: il s’arrête au milieu de son JSON</translation>
    </message>
    <message>
        <source>json.integer</source>
        <extracomment>a whole number from %1 to %2</extracomment>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>json.list</source>
        <extracomment>a list</extracomment>
        <translation>une liste</translation>
    </message>
    <message>
        <source>json.long-list</source>
        <extracomment>a list has more than the limit of %1 entries</extracomment>
        <translation>une liste dépasse la limite de %1 entrées</translation>
    </message>
    <message>
        <source>json.missing</source>
        <extracomment>%1 is missing</extracomment>
        <translation>%1 est introuvable</translation>
    </message>
    <message>
        <source>json.natural</source>
        <extracomment>a whole number that is not negative</extracomment>
        <translation>un entier positif ou nul</translation>
    </message>
    <message>
        <source>json.number</source>
        <extracomment>a number</extracomment>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>json.object</source>
        <extracomment>an object</extracomment>
        <translation>un objet</translation>
    </message>
    <message>
        <source>json.syntax</source>
        <extracomment>not valid JSON: %1</extracomment>
        <translation>JSON non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>json.text</source>
        <extracomment>text</extracomment>
        <translation>du texte</translation>
    </message>
    <message>
        <source>json.the-text</source>
        <extracomment>the text %1</extracomment>
        <translation>le texte %1</translation>
    </message>
    <message>
        <source>json.too-deep</source>
        <extracomment>lists and objects are nested more than %1 deep</extracomment>
        <translation>des listes et des objets sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>json.too-few</source>
        <extracomment>expected at least %1 elements, found %2</extracomment>
        <translation>il faut au moins %1 éléments, et non %2</translation>
    </message>
    <message>
        <source>json.too-many-values</source>
        <extracomment>the file holds more than the limit of %1 values</extracomment>
        <translation>le fichier dépasse la limite de %1 valeurs</translation>
    </message>
    <message>
        <source>laser.dimensions</source>
        <extracomment>The board is %1, for a marble of %2 mm: a base, %3 and a lid, on %4 of %5, held by %6 screws of %7 mm</extracomment>
        <translation>Le plateau mesure %1, pour une bille de %2 mm&#xa0;: un fond, %3 et un couvercle, sur %4 de %5, assemblés par %6 vis de %7 mm</translation>
    </message>
    <message>
        <source>laser.layers</source>
        <extracomment>%1 wall layers</extracomment>
        <translation>%1 couches de murs</translation>
    </message>
    <message>
        <source>laser.loose-pieces</source>
        <extracomment>loose pieces in each wall layer: %1, such as the one around (%2, %3); glue them where they are engraved on the base</extracomment>
        <translation>pièces détachées dans chaque couche de murs&#xa0;: %1, comme celle qui entoure (%2&#xa0;; %3)&#xa0;; collez-les à l’endroit gravé sur le fond</translation>
    </message>
    <message>
        <source>laser.no-such-sheet</source>
        <extracomment>there is no sheet %1: the parts take %2</extracomment>
        <translation>il n’y a pas de plaque %1&#xa0;: les pièces en occupent %2</translation>
    </message>
    <message>
        <source>laser.one-layer</source>
        <extracomment>1 wall layer</extracomment>
        <translation>1 couche de murs</translation>
    </message>
    <message>
        <source>laser.one-sheet</source>
        <extracomment>1 sheet</extracomment>
        <translation>1 plaque</translation>
    </message>
    <message>
        <source>laser.sheets</source>
        <extracomment>%1 sheets</extracomment>
        <translation>%1 plaques</translation>
    </message>
    <message>
        <source>laser.small-sheet</source>
        <extracomment>a part of %1 does not fit a sheet of %2 with %3 mm to spare all round: %4</extracomment>
        <translation>une pièce de %1 ne tient pas sur une plaque de %2 avec %3&#xa0;mm de marge tout autour&#xa0;: %4</translation>
    </message>
    <message>
        <source>laser.thin-walls</source>
        <extracomment>walls of %1 mm are too thin to survive cutting from %2 mm material: make them at least %3 mm</extracomment>
        <translation>des murs de %1&#xa0;mm sont trop fins pour résister à la découpe d’un matériau de %2&#xa0;mm&#xa0;: donnez-leur au moins %3&#xa0;mm</translation>
    </message>
    <message>
        <source>laser.too-many-cells</source>
        <extracomment>%1 wall layers of %2 cells are too many: a file holds at most %3 cells in all</extracomment>
        <translation>%1 couches de murs de %2 cases, c’est trop&#xa0;: un fichier contient au plus %3 cases en tout</translation>
    </message>
    <message>
        <source>laser.too-many-layers</source>
        <extracomment>a marble of %1 mm needs %2 layers of %3 mm material, and the most is %4</extracomment>
        <translation>une bille de %1&#xa0;mm demande %2 couches d’un matériau de %3&#xa0;mm, et le maximum est de %4</translation>
    </message>
    <message>
        <source>laser.wide-kerf</source>
        <extracomment>a kerf of %1 mm is too wide to cut holes for screws of %2 mm and a marble of %3 mm</extracomment>
        <translation>une saignée de %1&#xa0;mm est trop large pour découper les trous de vis de %2&#xa0;mm et d’une bille de %3&#xa0;mm</translation>
    </message>
    <message>
        <source>level.too-many-cells</source>
        <extracomment>a level has at most %1 cells</extracomment>
        <translation>un niveau compte au plus %1 cases</translation>
    </message>
    <message>
        <source>level.too-many-items</source>
        <extracomment>a level has at most %1 items</extracomment>
        <translation>un niveau compte au plus %1 objets</translation>
    </message>
    <message>
        <source>list.comma</source>
        <extracomment>%1, %2</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>list.semicolon</source>
        <extracomment>%1; %2</extracomment>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>mask.damaged-image</source>
        <extracomment>the image is damaged or cut off (%1)</extracomment>
        <translation>l’image est endommagée ou tronquée (%1)</translation>
    </message>
    <message>
        <source>mask.empty</source>
        <extracomment>the mask is empty: write &apos;.&apos; for a cell and &apos;#&apos; for none</extracomment>
        <translation>le masque est vide&#xa0;: écrivez «&#xa0;.&#xa0;» pour une case et «&#xa0;#&#xa0;» pour un vide</translation>
    </message>
    <message>
        <source>mask.foreign</source>
        <extracomment>neither an image nor UTF-8 text</extracomment>
        <translation>ni une image, ni un texte en UTF-8</translation>
    </message>
    <message>
        <source>mask.large-image</source>
        <extracomment>the image is %1x%2, and a mask has at most %3 pixels</extracomment>
        <translation>l’image mesure %1 × %2, et un masque compte au plus %3 pixels</translation>
    </message>
    <message>
        <source>mask.large-words</source>
        <extracomment>the words are too large for a mask: use fewer or shorter lines</extracomment>
        <translation>le texte est trop grand pour un masque&#xa0;: écrivez moins de lignes, ou des lignes plus courtes</translation>
    </message>
    <message>
        <source>mask.letter</source>
        <extracomment>expected &apos;.&apos; for a cell or &apos;#&apos; for none, found %1</extracomment>
        <translation>il faut «&#xa0;.&#xa0;» pour une case ou «&#xa0;#&#xa0;» pour un vide, et non %1</translation>
    </message>
    <message>
        <source>mask.long-words</source>
        <extracomment>the words may have at most %1 characters</extracomment>
        <translation>le texte compte au plus %1 caractères</translation>
    </message>
    <message>
        <source>mask.no-font</source>
        <extracomment>the font %1 is not installed</extracomment>
        <translation>la police %1 n’est pas installée</translation>
    </message>
    <message>
        <source>mask.no-glyph</source>
        <extracomment>no installed font has the character U+%1</extracomment>
        <translation>aucune police installée ne contient le caractère U+%1</translation>
    </message>
    <message>
        <source>mask.no-letters</source>
        <extracomment>the mask is empty: there are no letters to cut the board to</extracomment>
        <translation>le masque est vide&#xa0;: il n’y a aucune lettre pour découper le plateau</translation>
    </message>
    <message>
        <source>mask.ragged</source>
        <extracomment>this row is %1 wide, but the first is %2</extracomment>
        <translation>cette rangée a une largeur de %1, et la première de %2</translation>
    </message>
    <message>
        <source>mask.too-large</source>
        <extracomment>a mask has at most %1 characters</extracomment>
        <translation>un masque compte au plus %1 caractères</translation>
    </message>
    <message>
        <source>maz.bits</source>
        <extracomment>byte %1, for cell (%2, %3), is %4, but wall bits add up to at most 15</extracomment>
        <translation>l’octet %1, celui de la case (%2, %3), vaut %4, alors que les bits des murs totalisent 15 au plus</translation>
    </message>
    <message>
        <source>maz.length</source>
        <extracomment>a binary maz file has 256 bytes for 16x16 cells, or 1024 for 32x32, and this one has %1</extracomment>
        <translation>un fichier maz binaire fait 256 octets pour 16 × 16 cases, ou 1024 pour 32 × 32, et celui-ci en fait %1</translation>
    </message>
    <message>
        <source>maz.size</source>
        <extracomment>a binary maz file holds 16x16 or 32x32 cells, not %1x%2; micromouse and num hold any size</extracomment>
        <translation>un fichier maz binaire contient 16 × 16 ou 32 × 32 cases, et non %1 × %2&#xa0;; les formats micromouse et num acceptent toutes les tailles</translation>
    </message>
    <message>
        <source>mesh.empty</source>
        <extracomment>the mesh has no triangles</extracomment>
        <translation>le maillage n’a aucun triangle</translation>
    </message>
    <message>
        <source>mesh.long-name</source>
        <extracomment>the part&apos;s name has %1 bytes, and the limit is %2</extracomment>
        <translation>le nom de la pièce fait %1 octets, et la limite est de %2</translation>
    </message>
    <message>
        <source>mesh.no-vertex</source>
        <extracomment>there is no vertex %1: the part has %2 positions</extracomment>
        <translation>il n’y a pas de sommet %1&#xa0;: la pièce compte %2 positions</translation>
    </message>
    <message>
        <source>mesh.normals</source>
        <extracomment>there are %1 normals for %2 positions</extracomment>
        <translation>il y a %1 normales pour %2 positions</translation>
    </message>
    <message>
        <source>mesh.parts</source>
        <extracomment>the mesh has %1 parts, and the limit is %2</extracomment>
        <translation>le maillage compte %1 pièces, et la limite est de %2</translation>
    </message>
    <message>
        <source>mesh.triangles</source>
        <extracomment>the mesh has %1 triangles, and the limit is %2</extracomment>
        <translation>le maillage compte %1 triangles, et la limite est de %2</translation>
    </message>
    <message>
        <source>mesh.triples</source>
        <extracomment>there are %1 numbers, which is not a multiple of 3</extracomment>
        <translation>il y a %1 nombres, ce qui n’est pas un multiple de 3</translation>
    </message>
    <message>
        <source>mesh.vector</source>
        <extracomment>expected 3 numbers, found %1</extracomment>
        <translation>il faut 3 nombres, et non %1</translation>
    </message>
    <message>
        <source>micromouse.first-row</source>
        <extracomment>the maze must start with a line of posts</extracomment>
        <translation>le labyrinthe doit commencer par une ligne de poteaux</translation>
    </message>
    <message>
        <source>micromouse.indent</source>
        <extracomment>this row starts to the left of the first one</extracomment>
        <translation>cette rangée commence à gauche de la première</translation>
    </message>
    <message>
        <source>micromouse.last-row</source>
        <extracomment>the maze must end with a line of posts, below a row of cells</extracomment>
        <translation>le labyrinthe doit finir par une ligne de poteaux, sous une rangée de cases</translation>
    </message>
    <message>
        <source>micromouse.mark</source>
        <extracomment>&apos;S&apos;, &apos;G&apos; or a space</extracomment>
        <translation>«&#xa0;S&#xa0;», «&#xa0;G&#xa0;» ou une espace</translation>
    </message>
    <message>
        <source>micromouse.no-rows</source>
        <extracomment>no line of posts and walls, such as +---+---+, was found</extracomment>
        <translation>aucune ligne de poteaux et de murs, comme +---+---+, n’a été trouvée</translation>
    </message>
    <message>
        <source>micromouse.post</source>
        <extracomment>a post, &apos;o&apos; or &apos;+&apos;</extracomment>
        <translation>un poteau, «&#xa0;o&#xa0;» ou «&#xa0;+&#xa0;»</translation>
    </message>
    <message>
        <source>micromouse.row-length</source>
        <extracomment>a row has four characters for each cell, and then one more</extracomment>
        <translation>une rangée compte quatre caractères par case, plus un</translation>
    </message>
    <message>
        <source>micromouse.side</source>
        <extracomment>&apos;|&apos; or a space</extracomment>
        <translation>«&#xa0;|&#xa0;» ou une espace</translation>
    </message>
    <message>
        <source>micromouse.unknown-walls</source>
        <extracomment>unknown walls (&apos;.&apos;) were taken as closed: %1</extracomment>
        <translation>les murs inconnus («&#xa0;.&#xa0;») ont été considérés comme fermés&#xa0;: %1</translation>
    </message>
    <message>
        <source>micromouse.wall</source>
        <extracomment>expected &apos;---&apos; or three spaces, found %1</extracomment>
        <translation>il faut «&#xa0;---&#xa0;» ou trois espaces, et non %1</translation>
    </message>
    <message>
        <source>model.missing</source>
        <extracomment>there is no model %1</extracomment>
        <translation>le modèle %1 n’existe pas</translation>
    </message>
    <message>
        <source>movingai.header</source>
        <extracomment>expected the lines &apos;type octile&apos;, &apos;height H&apos;, &apos;width W&apos; and &apos;map&apos;</extracomment>
        <translation>il faut les lignes «&#xa0;type octile&#xa0;», «&#xa0;height H&#xa0;», «&#xa0;width W&#xa0;» et «&#xa0;map&#xa0;»</translation>
    </message>
    <message>
        <source>movingai.height</source>
        <extracomment>the height is %1, but the map has %2 rows</extracomment>
        <translation>la hauteur est de %1, mais la carte compte %2 rangées</translation>
    </message>
    <message>
        <source>movingai.letters</source>
        <extracomment>one of . G S @ O T W</extracomment>
        <translation>l’un des signes . G S @ O T W</translation>
    </message>
    <message>
        <source>movingai.map</source>
        <extracomment>expected &apos;map&apos;</extracomment>
        <translation>il faut «&#xa0;map&#xa0;»</translation>
    </message>
    <message>
        <source>movingai.no-marks</source>
        <extracomment>this format has no marks, so the start and the goals are left out</extracomment>
        <translation>ce format n’a pas de repères&#xa0;: le départ et les arrivées sont omis</translation>
    </message>
    <message>
        <source>movingai.side</source>
        <extracomment>expected &apos;%1&apos; and a number</extracomment>
        <translation>il faut «&#xa0;%1&#xa0;» suivi d’un nombre</translation>
    </message>
    <message>
        <source>name.misspelt</source>
        <extracomment>unknown %1 %2 (did you mean &apos;%3&apos;?); choose from %4</extracomment>
        <translation>%2 n’existe pas comme %1 (vouliez-vous dire «&#xa0;%3&#xa0;»&#xa0;?)&#xa0;; choisissez parmi %4</translation>
    </message>
    <message>
        <source>name.unknown</source>
        <extracomment>unknown %1 %2; choose from %3</extracomment>
        <translation>%2 n’existe pas comme %1&#xa0;; choisissez parmi %3</translation>
    </message>
    <message>
        <source>num.fields</source>
        <extracomment>expected the 6 numbers X Y N E S W, found %1</extracomment>
        <translation>il faut les 6 nombres X Y N E S W, et il y en a %1</translation>
    </message>
    <message>
        <source>num.missing</source>
        <extracomment>the file ends without cell (%1, %2) of its %3x%4</extracomment>
        <translation>le fichier s’achève sans la case (%1, %2) de sa grille de %3 × %4</translation>
    </message>
    <message>
        <source>num.no-rows</source>
        <extracomment>no line of the form X Y N E S W was found</extracomment>
        <translation>aucune ligne de la forme X Y N E S W n’a été trouvée</translation>
    </message>
    <message>
        <source>num.number</source>
        <extracomment>expected a whole number from 0 to %1, found %2</extracomment>
        <translation>il faut un entier de 0 à %1, et non %2</translation>
    </message>
    <message>
        <source>num.on-line</source>
        <extracomment>%1, on line %2</extracomment>
        <translation>%1, à la ligne %2</translation>
    </message>
    <message>
        <source>num.twice</source>
        <extracomment>cell (%1, %2) is already on line %3</extracomment>
        <translation>la case (%1, %2) figure déjà à la ligne %3</translation>
    </message>
    <message>
        <source>number.comma</source>
        <extracomment>%1 is not a number (write decimals with a point)</extracomment>
        <translation>%1 n’est pas un nombre (écrivez les décimales avec un point)</translation>
    </message>
    <message>
        <source>number.invalid</source>
        <extracomment>%1 is not a number</extracomment>
        <translation>%1 n’est pas un nombre</translation>
    </message>
    <message>
        <source>number.not-finite</source>
        <extracomment>%1 is not a finite number</extracomment>
        <translation>%1 n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>number.not-natural</source>
        <extracomment>%1 is not a whole number from 0 to %2</extracomment>
        <translation>%1 n’est pas un entier de 0 à %2</translation>
    </message>
    <message>
        <source>number.not-whole</source>
        <extracomment>%1 is not a whole number</extracomment>
        <translation>%1 n’est pas un entier</translation>
    </message>
    <message>
        <source>number.out-of-range</source>
        <extracomment>%1 is out of range: it must be from %2 to %3</extracomment>
        <translation>%1 est hors limites&#xa0;: il faut une valeur de %2 à %3</translation>
    </message>
    <message>
        <source>opengl.missing</source>
        <extracomment>OpenGL 3.3 is not available</extracomment>
        <translation>OpenGL 3.3 n’est pas disponible</translation>
    </message>
    <message>
        <source>opengl.unusable</source>
        <extracomment>the OpenGL context cannot be used</extracomment>
        <translation>le contexte OpenGL est inutilisable</translation>
    </message>
    <message>
        <source>option.colour</source>
        <extracomment>%1 is not a colour of the form RRGGBB, such as 1971c2</extracomment>
        <translation>%1 n’est pas une couleur de la forme RRVVBB, comme 1971c2</translation>
    </message>
    <message>
        <source>option.size</source>
        <extracomment>%1 is not of the form WxH, such as 300x200</extracomment>
        <translation>%1 n’est pas de la forme LxH, comme 300x200</translation>
    </message>
    <message>
        <source>pack.full</source>
        <extracomment>a pack holds at most %1 levels</extracomment>
        <translation>un recueil contient au plus %1 niveaux</translation>
    </message>
    <message>
        <source>pack.no-campaign</source>
        <extracomment>this build has no campaign</extracomment>
        <translation>cette version ne contient pas de campagne</translation>
    </message>
    <message>
        <source>pack.too-many-levels</source>
        <extracomment>a pack has at most %1 levels</extracomment>
        <translation>un recueil compte au plus %1 niveaux</translation>
    </message>
    <message>
        <source>pack.unpacked</source>
        <extracomment>this is the index of an unpacked pack: build it with &apos;roulis-cli pack&apos;</extracomment>
        <translation>ceci est l’index d’un recueil dépaqueté&#xa0;: assemblez-le avec «&#xa0;roulis-cli pack&#xa0;»</translation>
    </message>
    <message>
        <source>packet.kind</source>
        <extracomment>malformed message: there is no kind %1</extracomment>
        <translation>message mal formé&#xa0;: le type %1 n’existe pas</translation>
    </message>
    <message>
        <source>packet.malformed</source>
        <extracomment>malformed message: %1</extracomment>
        <translation>message mal formé&#xa0;: %1</translation>
    </message>
    <message>
        <source>packet.size</source>
        <extracomment>malformed message: it has %1 bytes, and may have from 1 to %2</extracomment>
        <translation>message mal formé&#xa0;: il fait %1 octets, alors qu’il en faut de 1 à %2</translation>
    </message>
    <message>
        <source>parameter.form</source>
        <extracomment>%1 is not of the form KEY=VALUE</extracomment>
        <translation>%1 n’est pas de la forme CLÉ=VALEUR</translation>
    </message>
    <message>
        <source>parameter.long-text</source>
        <extracomment>the text is longer than %1 bytes</extracomment>
        <translation>le texte dépasse %1 octets</translation>
    </message>
    <message>
        <source>password.empty</source>
        <extracomment>its first line must hold the password, and is empty</extracomment>
        <translation>sa première ligne doit contenir le mot de passe, et elle est vide</translation>
    </message>
    <message>
        <source>path.crosses</source>
        <extracomment>the path crosses itself at %1</extracomment>
        <translation>le tracé se recoupe sur %1</translation>
    </message>
    <message>
        <source>path.no-door</source>
        <extracomment>the path cannot go from %1 to %2: no door that the marble fits joins them</extracomment>
        <translation>le tracé ne peut pas relier %1 et %2&#xa0;: aucune porte assez large pour la bille ne les sépare</translation>
    </message>
    <message>
        <source>path.too-short</source>
        <extracomment>a path needs at least two cells</extracomment>
        <translation>un tracé compte au moins deux cases</translation>
    </message>
    <message>
        <source>pdf.long-page</source>
        <extracomment>some PDF readers cut off a page that is longer than %1 mm</extracomment>
        <translation>certains lecteurs de PDF coupent les pages de plus de %1&#xa0;mm</translation>
    </message>
    <message>
        <source>pdf.page</source>
        <extracomment>cannot make a PDF page of %1</extracomment>
        <translation>impossible de créer une page PDF de %1</translation>
    </message>
    <message>
        <source>place.bonus</source>
        <extracomment>the %1 bonus at %2</extracomment>
        <translation>l’objet «&#xa0;bonus de %1&#xa0;» en %2</translation>
    </message>
    <message>
        <source>place.byte</source>
        <extracomment>byte %1</extracomment>
        <translation>octet %1</translation>
    </message>
    <message>
        <source>place.cell</source>
        <extracomment>cell %1 at %2</extracomment>
        <translation>la case %1 en %2</translation>
    </message>
    <message>
        <source>place.column</source>
        <extracomment>line %1, column %2</extracomment>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>place.item</source>
        <extracomment>the %1 at %2</extracomment>
        <translation>l’objet «&#xa0;%1&#xa0;» en %2</translation>
    </message>
    <message>
        <source>place.line</source>
        <extracomment>line %1</extracomment>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>place.point</source>
        <extracomment>(%1, %2)</extracomment>
        <translation>(%1&#xa0;; %2)</translation>
    </message>
    <message>
        <source>png.dimensions</source>
        <extracomment>%1, in %2 x %3 pixels</extracomment>
        <translation>%1, en %2 × %3 pixels</translation>
    </message>
    <message>
        <source>png.encode</source>
        <extracomment>cannot encode the picture as PNG</extracomment>
        <translation>impossible d’encoder l’image en PNG</translation>
    </message>
    <message>
        <source>png.memory</source>
        <extracomment>out of memory for a picture of %1 x %2 pixels</extracomment>
        <translation>mémoire insuffisante pour une image de %1 × %2 pixels</translation>
    </message>
    <message>
        <source>png.too-large</source>
        <extracomment>a picture of %1 x %2 pixels is too large: use smaller cells, or at most %3 dpi</extracomment>
        <translation>une image de %1 × %2 pixels est trop grande&#xa0;: réduisez les cases, ou ne dépassez pas %3 ppp</translation>
    </message>
    <message>
        <source>pointmaze.end</source>
        <extracomment>the end of the file</extracomment>
        <translation>la fin du fichier</translation>
    </message>
    <message>
        <source>pointmaze.no-rows</source>
        <extracomment>no list of rows, such as [[1, 1], [1, 0]], was found</extracomment>
        <translation>aucune liste de rangées, comme [[1, 1], [1, 0]], n’a été trouvée</translation>
    </message>
    <message>
        <source>pointmaze.opening</source>
        <extracomment>&apos;[&apos;</extracomment>
        <translation>«&#xa0;[&#xa0;»</translation>
    </message>
    <message>
        <source>pointmaze.ragged</source>
        <extracomment>this row has %1 tiles, and the first has %2</extracomment>
        <translation>cette rangée compte %1 tuiles, et la première %2</translation>
    </message>
    <message>
        <source>pointmaze.separator</source>
        <extracomment>&apos;,&apos; or &apos;]&apos;</extracomment>
        <translation>«&#xa0;,&#xa0;» ou «&#xa0;]&#xa0;»</translation>
    </message>
    <message>
        <source>pointmaze.starts</source>
        <extracomment>of %1 possible starts, the lowest was taken</extracomment>
        <translation>sur %1 départs possibles, le plus bas a été retenu</translation>
    </message>
    <message>
        <source>pointmaze.tile</source>
        <extracomment>1, 0, &quot;r&quot;, &quot;g&quot; or &quot;c&quot;</extracomment>
        <translation>1, 0, &quot;r&quot;, &quot;g&quot; ou &quot;c&quot;</translation>
    </message>
    <message>
        <source>pointmaze.too-long</source>
        <extracomment>the list is too long: a map has at most %1 tiles</extracomment>
        <translation>la liste est trop longue&#xa0;: une carte compte au plus %1 tuiles</translation>
    </message>
    <message>
        <source>print.dimensions</source>
        <extracomment>The board is %1, for a marble of %2 mm</extracomment>
        <translation>Le plateau mesure %1, pour une bille de %2&#xa0;mm</translation>
    </message>
    <message>
        <source>print.lid</source>
        <extracomment>%1, and its lid takes %2 screws of %3 mm</extracomment>
        <translation>%1, et son couvercle tient par %2 vis de %3&#xa0;mm</translation>
    </message>
    <message>
        <source>print.lid-apart</source>
        <extracomment>the board and its lid do not fit the bed together: separate them in the slicer, and print them in turn</extracomment>
        <translation>le plateau et son couvercle ne tiennent pas ensemble sur le lit d’impression&#xa0;: séparez-les dans le trancheur, et imprimez-les l’un après l’autre</translation>
    </message>
    <message>
        <source>print.small-bed</source>
        <extracomment>the board, %1, is larger than the bed, %2: %3</extracomment>
        <translation>le plateau, de %1, dépasse du lit d’impression, de %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>print.thin-walls</source>
        <extracomment>walls of %1 mm are too thin for a nozzle of %2 mm, which needs %3 mm for its two lines</extracomment>
        <translation>des murs de %1&#xa0;mm sont trop fins pour une buse de %2&#xa0;mm, dont les deux passes demandent %3&#xa0;mm</translation>
    </message>
    <message>
        <source>print.too-many-cells</source>
        <extracomment>a board with a printed lid has at most %1 cells, and this level has %2</extracomment>
        <translation>un plateau à couvercle imprimé compte au plus %1 cases, et ce niveau en a %2</translation>
    </message>
    <message>
        <source>proof.by-designer</source>
        <extracomment>The designer&apos;s run finishes in %1 s</extracomment>
        <translation>La partie de l’auteur finit en %1&#xa0;s</translation>
    </message>
    <message>
        <source>proof.cancelled</source>
        <extracomment>The proof was cancelled</extracomment>
        <translation>La preuve a été annulée</translation>
    </message>
    <message>
        <source>proof.finished</source>
        <extracomment>The autopilot finishes in %1 s; the time limit is %2 s</extracomment>
        <translation>Le pilote automatique finit en %1&#xa0;s&#xa0;; le temps imparti est de %2&#xa0;s</translation>
    </message>
    <message>
        <source>proof.long-route</source>
        <extracomment>The route is too long for the autopilot</extracomment>
        <translation>Le chemin est trop long pour le pilote automatique</translation>
    </message>
    <message>
        <source>proof.losing-run</source>
        <extracomment>the run does not reach this level&apos;s goal in time</extracomment>
        <translation>cette partie n’atteint pas à temps l’arrivée de ce niveau</translation>
    </message>
    <message>
        <source>proof.short-limit</source>
        <extracomment>The time limit of %1 s is too short: even at its top speed the marble needs %2 s to reach the goal, %3</extracomment>
        <translation>Le temps imparti, %1&#xa0;s, est trop court&#xa0;: même à sa vitesse maximale, la bille met %2&#xa0;s à rejoindre l’arrivée, %3</translation>
    </message>
    <message>
        <source>proof.stale-run</source>
        <extracomment>%1, and the designer&apos;s run no longer finishes</extracomment>
        <translation>%1, et la partie de l’auteur n’atteint plus l’arrivée</translation>
    </message>
    <message>
        <source>proof.stuck</source>
        <extracomment>The autopilot found no way on from %1</extracomment>
        <translation>Le pilote automatique ne trouve pas comment continuer depuis %1</translation>
    </message>
    <message>
        <source>proof.too-slow</source>
        <extracomment>The autopilot needs %1 s, but the time limit is %2 s</extracomment>
        <translation>Il faut %1&#xa0;s au pilote automatique, mais le temps imparti est de %2&#xa0;s</translation>
    </message>
    <message>
        <source>props.no-model</source>
        <extracomment>there is no model %1: the level has %2</extracomment>
        <translation>il n’y a pas de modèle %1&#xa0;: le niveau en compte %2</translation>
    </message>
    <message>
        <source>props.too-many</source>
        <extracomment>there are %1 props, and the limit is %2</extracomment>
        <translation>il y a %1 décors, et la limite est de %2</translation>
    </message>
    <message>
        <source>props.triangles</source>
        <extracomment>the props have %1 triangles in all, and the limit is %2</extracomment>
        <translation>les décors totalisent %1 triangles, et la limite est de %2</translation>
    </message>
    <message>
        <source>racer.name-control</source>
        <extracomment>a name cannot hold control characters</extracomment>
        <translation>un nom ne peut pas contenir de caractères de contrôle</translation>
    </message>
    <message>
        <source>racer.name-length</source>
        <extracomment>a name has from 1 to %1 characters</extracomment>
        <translation>un nom compte de 1 à %1 caractères</translation>
    </message>
    <message>
        <source>recipe.braid</source>
        <extracomment>braid %1: it must be from 0 to 1</extracomment>
        <translation>tressage %1&#xa0;: il faut une valeur de 0 à 1</translation>
    </message>
    <message>
        <source>recipe.bridged</source>
        <extracomment>the shape&apos;s %1 pieces were joined by bridges</extracomment>
        <translation>les %1 morceaux de la forme ont été reliés par des ponts</translation>
    </message>
    <message>
        <source>recipe.mask-runs</source>
        <extracomment>they cover %1 pixels of %2</extracomment>
        <translation>elles couvrent %1 pixels sur %2</translation>
    </message>
    <message>
        <source>recipe.narrow-doors</source>
        <extracomment>some doors, such as those of cell %1, are too narrow for the default marble</extracomment>
        <translation>certaines portes, comme celles de la case %1, sont trop étroites pour la bille par défaut</translation>
    </message>
    <message>
        <source>recipe.newer</source>
        <extracomment>the recipe comes from a newer Roulis: its generator is version %1, and this one is version %2</extracomment>
        <translation>la recette vient d’un Roulis plus récent&#xa0;: son générateur est en version %1, et celui-ci en version %2</translation>
    </message>
    <message>
        <source>recipe.no-cells</source>
        <extracomment>the mask is empty: it leaves no cells, and a maze needs at least two</extracomment>
        <translation>le masque est vide&#xa0;: il ne laisse aucune case, et un labyrinthe en demande au moins deux</translation>
    </message>
    <message>
        <source>recipe.one-cell</source>
        <extracomment>the mask leaves only one cell, and a maze needs at least two</extracomment>
        <translation>le masque ne laisse qu’une case, et un labyrinthe en demande au moins deux</translation>
    </message>
    <message>
        <source>recipe.share</source>
        <extracomment>must be from 0 to 1</extracomment>
        <translation>il faut une valeur de 0 à 1</translation>
    </message>
    <message>
        <source>recipe.stranded</source>
        <extracomment>cell %1 shares no side with the piece that holds cell 0, so no maze can join them</extracomment>
        <translation>la case %1 n’a aucun côté commun avec le morceau qui contient la case 0&#xa0;: aucun labyrinthe ne peut les relier</translation>
    </message>
    <message>
        <source>recipe.too-large</source>
        <extracomment>size %1x%2: a level has at most %3 cells</extracomment>
        <translation>taille %1 × %2&#xa0;: un niveau compte au plus %3 cases</translation>
    </message>
    <message>
        <source>recipe.too-small</source>
        <extracomment>size %1x%2: the width and the height must be at least 1</extracomment>
        <translation>taille %1 × %2&#xa0;: la largeur et la hauteur doivent valoir au moins 1</translation>
    </message>
    <message>
        <source>replay.after-end</source>
        <extracomment>there is more after the replay&apos;s end</extracomment>
        <translation>des données suivent la fin de l’enregistrement</translation>
    </message>
    <message>
        <source>replay.altered</source>
        <extracomment>the file was altered or damaged: this line does not match its seal</extracomment>
        <translation>le fichier a été modifié ou endommagé&#xa0;: cette ligne ne correspond pas à son sceau</translation>
    </message>
    <message>
        <source>replay.cut-short</source>
        <extracomment>the file is cut short after tick %1</extracomment>
        <translation>le fichier est tronqué après le pas %1</translation>
    </message>
    <message>
        <source>replay.extra-inputs</source>
        <extracomment>the run ends at tick %1, but its inputs go on to tick %2</extracomment>
        <translation>la partie s’achève au pas %1, mais ses commandes continuent jusqu’au pas %2</translation>
    </message>
    <message>
        <source>replay.finished</source>
        <extracomment>finished after %1 s (%2 ticks)</extracomment>
        <translation>a fini en %1&#xa0;s (%2 pas)</translation>
    </message>
    <message>
        <source>replay.foreign</source>
        <extracomment>not a replay as Roulis writes one: it is another kind of file, or it was reformatted</extracomment>
        <translation>ce n’est pas un enregistrement tel que Roulis les écrit&#xa0;: c’est un autre type de fichier, ou il a été reformaté</translation>
    </message>
    <message>
        <source>replay.input-a-tick</source>
        <extracomment>every racer has one input a tick</extracomment>
        <translation>chaque concurrent a une commande par pas</translation>
    </message>
    <message>
        <source>replay.long-race</source>
        <extracomment>the race is longer than half an hour</extracomment>
        <translation>la course dure plus d’une demi-heure</translation>
    </message>
    <message>
        <source>replay.race-differs</source>
        <extracomment>the inputs do not give the recorded race: it differs in the second after tick %1</extracomment>
        <translation>les commandes ne redonnent pas la course enregistrée&#xa0;: elle diverge dans la seconde qui suit le pas %1</translation>
    </message>
    <message>
        <source>replay.racer-inputs</source>
        <extracomment>expected those of %1 racers</extracomment>
        <translation>il faut celles de %1 concurrents</translation>
    </message>
    <message>
        <source>replay.racers</source>
        <extracomment>a race has from 1 to %1 racers</extracomment>
        <translation>une course compte de 1 à %1 concurrents</translation>
    </message>
    <message>
        <source>replay.run-differs</source>
        <extracomment>the inputs do not give the recorded run: it differs in the second after tick %1</extracomment>
        <translation>les commandes ne redonnent pas la partie enregistrée&#xa0;: elle diverge dans la seconde qui suit le pas %1</translation>
    </message>
    <message>
        <source>replay.second-a-line</source>
        <extracomment>each line but the last holds one second</extracomment>
        <translation>chaque ligne, sauf la dernière, contient une seconde</translation>
    </message>
    <message>
        <source>replay.unfinished</source>
        <extracomment>did not finish</extracomment>
        <translation>n’a pas fini</translation>
    </message>
    <message>
        <source>replay.version</source>
        <extracomment>played under simulation version %1, and this program has version %2</extracomment>
        <translation>partie jouée avec la version %1 de la simulation, alors que ce programme a la version %2</translation>
    </message>
    <message>
        <source>reshape.goal-moved</source>
        <extracomment>the goal&apos;s cell is gone, so it moved to the nearest one</extracomment>
        <translation>la case de l’arrivée a disparu&#xa0;: elle a été placée sur la plus proche</translation>
    </message>
    <message>
        <source>reshape.items-removed</source>
        <extracomment>items removed with their cells: %1</extracomment>
        <translation>objets supprimés avec leur case&#xa0;: %1</translation>
    </message>
    <message>
        <source>reshape.own-cells</source>
        <extracomment>a board of your own cells cannot be resized</extracomment>
        <translation>un plateau fait de vos propres cases ne peut pas être redimensionné</translation>
    </message>
    <message>
        <source>reshape.start-moved</source>
        <extracomment>the start&apos;s cell is gone, so it moved to the nearest one</extracomment>
        <translation>la case du départ a disparu&#xa0;: il a été placé sur la plus proche</translation>
    </message>
    <message>
        <source>reshape.wall-opened</source>
        <extracomment>a wall was opened to keep the maze connected</extracomment>
        <translation>un mur a été ouvert pour que le labyrinthe reste d’un seul tenant</translation>
    </message>
    <message>
        <source>reshape.walls-opened</source>
        <extracomment>%1 walls were opened to keep the maze connected</extracomment>
        <translation>%1 murs ont été ouverts pour que le labyrinthe reste d’un seul tenant</translation>
    </message>
    <message>
        <source>room.full</source>
        <extracomment>the room is full: it holds %1 players and %2 spectators</extracomment>
        <translation>le salon est complet&#xa0;: il accueille %1 joueurs et %2 spectateurs</translation>
    </message>
    <message>
        <source>room.stray-message</source>
        <extracomment>a message of kind %1 has no place in a room</extracomment>
        <translation>un message de type %1 n’a pas sa place dans un salon</translation>
    </message>
    <message>
        <source>rows.cut-short</source>
        <extracomment>expected %1, found the end of the line</extracomment>
        <translation>il faut %1, et non la fin de la ligne</translation>
    </message>
    <message>
        <source>rows.ragged</source>
        <extracomment>this row has %1 characters, and should have %2</extracomment>
        <translation>cette rangée compte %1 caractères au lieu de %2</translation>
    </message>
    <message>
        <source>rows.too-large</source>
        <extracomment>a maze in text has at most %1 MiB</extracomment>
        <translation>un labyrinthe en texte fait au plus %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>rows.too-many</source>
        <extracomment>a maze in text has at most %1 lines</extracomment>
        <translation>un labyrinthe en texte compte au plus %1 lignes</translation>
    </message>
    <message>
        <source>scatter.form</source>
        <extracomment>%1 is not of the form KIND=SHARE (write decimals with a point)</extracomment>
        <translation>%1 n’est pas de la forme TYPE=PROPORTION (écrivez les décimales avec un point)</translation>
    </message>
    <message>
        <source>scatter.share</source>
        <extracomment>%1 is not a share from 0 to 1, such as 0.5</extracomment>
        <translation>%1 n’est pas une proportion de 0 à 1, comme 0.5</translation>
    </message>
    <message>
        <source>search.form</source>
        <extracomment>%1 is not of the form MIN..MAX, such as 20..30</extracomment>
        <translation>%1 n’est pas de la forme MIN..MAX, comme 20..30</translation>
    </message>
    <message>
        <source>search.none-found</source>
        <extracomment>no maze with a difficulty of %1..%2 was found: the %3 seeds from %4 up gave %5..%6, so try another range, size or algorithm</extracomment>
        <translation>aucun labyrinthe d’une difficulté de %1 à %2 n’a été trouvé&#xa0;: les %3 graines essayées à partir de %4 ont donné de %5 à %6&#xa0;; essayez une autre plage, une autre taille ou un autre algorithme</translation>
    </message>
    <message>
        <source>search.reversed</source>
        <extracomment>the minimum is above the maximum</extracomment>
        <translation>le minimum dépasse le maximum</translation>
    </message>
    <message>
        <source>shader.cycle</source>
        <extracomment>%1 cannot read %2: that would make a cycle</extracomment>
        <translation>%1 ne peut pas lire %2&#xa0;: cela formerait un cycle</translation>
    </message>
    <message>
        <source>shader.include</source>
        <extracomment>the name of an included file goes in double quotes</extracomment>
        <translation>le nom d’un fichier inclus s’écrit entre guillemets droits</translation>
    </message>
    <message>
        <source>shader.missing</source>
        <extracomment>there is no shader %1</extracomment>
        <translation>le shader %1 n’existe pas</translation>
    </message>
    <message>
        <source>size.flat</source>
        <extracomment>%1 x %2 mm</extracomment>
        <translation>%1 × %2&#xa0;mm</translation>
    </message>
    <message>
        <source>size.solid</source>
        <extracomment>%1 x %2 x %3 mm</extracomment>
        <translation>%1 × %2 × %3&#xa0;mm</translation>
    </message>
    <message>
        <source>socket.connect</source>
        <extracomment>cannot open a connection</extracomment>
        <translation>impossible d’ouvrir une connexion</translation>
    </message>
    <message>
        <source>socket.open</source>
        <extracomment>cannot open a socket</extracomment>
        <translation>impossible d’ouvrir un socket</translation>
    </message>
    <message>
        <source>solid.board</source>
        <extracomment>the board would not be one sound solid</extracomment>
        <translation>le plateau ne formerait pas un seul solide valide</translation>
    </message>
    <message>
        <source>solid.corners-meet</source>
        <extracomment>two corners meet at %1</extracomment>
        <translation>deux sommets se confondent en %1</translation>
    </message>
    <message>
        <source>solid.flat-triangle</source>
        <extracomment>a triangle at %1 has no area</extracomment>
        <translation>un triangle en %1 a une aire nulle</translation>
    </message>
    <message>
        <source>solid.inside-out</source>
        <extracomment>it is inside out</extracomment>
        <translation>ses faces sont retournées</translation>
    </message>
    <message>
        <source>solid.lid</source>
        <extracomment>the lid would not be one sound solid</extracomment>
        <translation>le couvercle ne formerait pas un seul solide valide</translation>
    </message>
    <message>
        <source>solid.open-edge</source>
        <extracomment>an edge near %1 has no opposite</extracomment>
        <translation>une arête près de %1 n’a pas d’opposée</translation>
    </message>
    <message>
        <source>solid.pieces</source>
        <extracomment>it is in %1 pieces</extracomment>
        <translation>il est en %1 morceaux</translation>
    </message>
    <message>
        <source>solid.point</source>
        <extracomment>(%1, %2, %3)</extracomment>
        <translation>(%1&#xa0;; %2&#xa0;; %3)</translation>
    </message>
    <message>
        <source>solid.shared-edge</source>
        <extracomment>an edge at %1 has more than two faces</extracomment>
        <translation>une arête en %1 borde plus de deux faces</translation>
    </message>
    <message>
        <source>solid.thin-walls</source>
        <extracomment>walls of %1 mm are too thin for a file to hold, on a board that reaches %2 mm from the origin</extracomment>
        <translation>des murs de %1&#xa0;mm sont trop fins pour la précision du fichier, sur un plateau qui s’étend jusqu’à %2&#xa0;mm de l’origine</translation>
    </message>
    <message>
        <source>text.quoted</source>
        <extracomment>&apos;%1&apos;</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>theme.colour</source>
        <extracomment>%1 is not a colour such as #c08040</extracomment>
        <translation>%1 n’est pas une couleur comme #c08040</translation>
    </message>
    <message>
        <source>theme.missing</source>
        <extracomment>there is no theme %1</extracomment>
        <translation>le thème %1 n’existe pas</translation>
    </message>
    <message>
        <source>tiles.none-free</source>
        <extracomment>the maze has no free tiles</extracomment>
        <translation>le labyrinthe n’a aucune tuile libre</translation>
    </message>
    <message>
        <source>tiles.too-many</source>
        <extracomment>it has %1 cells, and a level has at most %2</extracomment>
        <translation>il compte %1 cases, et un niveau en a au plus %2</translation>
    </message>
    <message>
        <source>tiling.cell-count</source>
        <extracomment>a board has from 1 to %1 cells, not %2</extracomment>
        <translation>un plateau compte de 1 à %1 cases, et non %2</translation>
    </message>
    <message>
        <source>tiling.far-point</source>
        <extracomment>coordinates must be within %1 of the origin</extracomment>
        <translation>les coordonnées doivent être à moins de %1 de l’origine</translation>
    </message>
    <message>
        <source>tiling.point</source>
        <extracomment>expected [x, y], found a list of %1</extracomment>
        <translation>il faut [x, y], et non une liste de %1 éléments</translation>
    </message>
    <message>
        <source>tiling.row</source>
        <extracomment>expected %1 characters, each &apos;.&apos; or &apos;#&apos;</extracomment>
        <translation>il faut %1 caractères, chacun «&#xa0;.&#xa0;» ou «&#xa0;#&#xa0;»</translation>
    </message>
    <message>
        <source>tiling.rows</source>
        <extracomment>expected %1 rows, found %2</extracomment>
        <translation>il faut %1 rangées, et non %2</translation>
    </message>
    <message>
        <source>track.bytes</source>
        <extracomment>bytes</extracomment>
        <translation>octets</translation>
    </message>
    <message>
        <source>track.cells</source>
        <extracomment>cells</extracomment>
        <translation>cases</translation>
    </message>
    <message>
        <source>track.crowd</source>
        <extracomment>walls, doors and items near %1</extracomment>
        <translation>murs, portes et objets autour de %1</translation>
    </message>
    <message>
        <source>track.items</source>
        <extracomment>items</extracomment>
        <translation>objets</translation>
    </message>
    <message>
        <source>track.no-route</source>
        <extracomment>the level has no route from its start to a goal</extracomment>
        <translation>aucun chemin ne mène du départ à une arrivée dans ce niveau</translation>
    </message>
    <message>
        <source>track.slow</source>
        <extracomment>the level takes too long to prepare</extracomment>
        <translation>le niveau est trop long à préparer</translation>
    </message>
    <message>
        <source>track.stray-part</source>
        <extracomment>a part of the level is out of place</extracomment>
        <translation>une partie du niveau n’est pas à sa place</translation>
    </message>
    <message>
        <source>track.tight-start</source>
        <extracomment>the marble does not fit in the start, %1</extracomment>
        <translation>la bille ne tient pas sur le départ, %1</translation>
    </message>
    <message>
        <source>track.too-many</source>
        <extracomment>the level has %1 %2, and a race allows %3</extracomment>
        <translation>le niveau compte %1 %2, et une course en admet %3</translation>
    </message>
    <message>
        <source>track.triangles</source>
        <extracomment>triangles in its props</extracomment>
        <translation>triangles dans ses décors</translation>
    </message>
    <message>
        <source>track.unsent</source>
        <extracomment>a level for a race has no %1</extracomment>
        <translation>un niveau de course n’a pas de champ %1</translation>
    </message>
    <message>
        <source>work.cancelled</source>
        <extracomment>cancelled</extracomment>
        <translation>annulé</translation>
    </message>
    <message>
        <source>zip.make</source>
        <extracomment>cannot make the zip archive: %1</extracomment>
        <translation>impossible de créer l’archive zip&#xa0;: %1</translation>
    </message>
    <message>
        <source>zip.read</source>
        <extracomment>cannot read the zip archive back</extracomment>
        <translation>impossible de relire l’archive zip</translation>
    </message>
    <message>
        <source>zip.start</source>
        <extracomment>cannot start a zip archive</extracomment>
        <translation>impossible de commencer une archive zip</translation>
    </message>
    <message>
        <source>server.address-limit</source>
        <extracomment>this server allows %1 connections from one address</extracomment>
        <translation>ce serveur accepte %1 connexions par adresse</translation>
    </message>
    <message>
        <source>server.connection-limit</source>
        <extracomment>this server is full, at %1 connections</extracomment>
        <translation>ce serveur est complet, avec %1 connexions</translation>
    </message>
    <message>
        <source>server.room-limit</source>
        <extracomment>this server is full, at %1 rooms</extracomment>
        <translation>ce serveur est complet, avec %1 salons</translation>
    </message>
    <message>
        <source>server.versions</source>
        <extracomment>the server has protocol %1 and simulation %2, but the client has %3 and %4</extracomment>
        <translation>le serveur a le protocole %1 et la simulation %2, mais le client a %3 et %4</translation>
    </message>
    <message>
        <source>replay.long-voyage</source>
        <extracomment>the game is longer than four hours</extracomment>
        <translation>la partie dure plus de quatre heures</translation>
    </message>
    <message>
        <source>replay.of-open-sea</source>
        <extracomment>a game on the open sea can be watched, but not raced</extracomment>
        <translation>une partie en haute mer se regarde, mais ne peut pas servir de fantôme</translation>
    </message>
    <message>
        <source>replay.seat-input-a-tick</source>
        <extracomment>every seat has one input a tick</extracomment>
        <translation>chaque place a une commande par pas</translation>
    </message>
    <message>
        <source>replay.seat-inputs</source>
        <extracomment>expected those of %1 seats</extracomment>
        <translation>celles de %1 places étaient attendues</translation>
    </message>
    <message>
        <source>replay.voyage-differs</source>
        <extracomment>the inputs do not give the recorded game: it differs in the second after tick %1</extracomment>
        <translation>les commandes ne donnent pas la partie enregistrée&#xa0;: elle diffère dans la seconde qui suit le pas %1</translation>
    </message>
    <message>
        <source>sea.not-this-game</source>
        <extracomment>it is not your game on archipelago %1</extracomment>
        <translation>ce n’est pas votre partie sur l’archipel %1</translation>
    </message>
    <message>
        <source>client.bad-crew</source>
        <extracomment>its crew has no place for the player</extracomment>
        <translation>son équipage n’a pas de place pour vous</translation>
    </message>
    <message>
        <source>client.bad-ticks</source>
        <extracomment>its ticks do not fit the world</extracomment>
        <translation>ses pas ne correspondent pas au monde</translation>
    </message>
    <message>
        <source>client.no-marble</source>
        <extracomment>the player has no marble in the world</extracomment>
        <translation>vous n’avez pas de bille dans le monde</translation>
    </message>
    <message>
        <source>client.other-sea</source>
        <extracomment>the server now has another archipelago</extracomment>
        <translation>le serveur a maintenant un autre archipel</translation>
    </message>
    <message>
        <source>client.sea-differs</source>
        <extracomment>the world keeps turning out differently here and on the server</extracomment>
        <translation>le monde évolue sans cesse autrement ici que sur le serveur</translation>
    </message>
    <message>
        <source>server.crew-full</source>
        <extracomment>the crew is full: the open sea holds %1 players</extracomment>
        <translation>l’équipage est complet&#xa0;: la haute mer accueille %1 joueurs</translation>
    </message>
    <message>
        <source>server.open-sea</source>
        <extracomment>this server hosts the open sea and no races: update Roulis to join it</extracomment>
        <translation>ce serveur héberge la haute mer et aucune course&#xa0;: mettez Roulis à jour pour le rejoindre</translation>
    </message>
    <message>
        <source>sea.no-helmsman</source>
        <extracomment>its helmsman is not at its helm</extracomment>
        <translation>son barreur n’est pas à sa barre</translation>
    </message>
    <message>
        <source>sea.no-raft</source>
        <extracomment>it is on a raft that is not there</extracomment>
        <translation>elle est sur un radeau qui n’existe pas</translation>
    </message>
    <message>
        <source>sea.not-a-turn</source>
        <extracomment>expected a quaternion of length 1</extracomment>
        <translation>un quaternion de longueur 1 était attendu</translation>
    </message>
    <message>
        <source>sea.out-of-range</source>
        <extracomment>expected a number from %1 to %2</extracomment>
        <translation>un nombre de %1 à %2 était attendu</translation>
    </message>
    <message>
        <source>chain.knot</source>
        <extracomment>expected [x, y] or [x, y, bulge], found a list of %1</extracomment>
        <translation>il faut [x, y] ou [x, y, courbure], et non une liste de longueur %1</translation>
    </message>
    <message>
        <source>chain.too-long</source>
        <extracomment>this is past the limit of %1 stretches</extracomment>
        <translation>la limite de %1 tronçons est dépassée</translation>
    </message>
    <message>
        <source>draft.long-marks</source>
        <extracomment>a level&apos;s marks have at most %1 points in all</extracomment>
        <translation>les marques d’un niveau comptent au plus %1 points en tout</translation>
    </message>
    <message>
        <source>draft.long-shape</source>
        <extracomment>a painted shape has at most %1 points</extracomment>
        <translation>une forme peinte compte au plus %1 points</translation>
    </message>
    <message>
        <source>edit.no-lattice</source>
        <extracomment>this board is drawn freely, so it has no cells to work on</extracomment>
        <translation>ce plateau est dessiné librement&#xa0;: il n’a pas de cases à modifier</translation>
    </message>
    <message>
        <source>graph.redrawn</source>
        <extracomment>the cells no longer match the walls that they were cut from, so they are read as plain cells</extracomment>
        <translation>les cases ne correspondent plus aux murs d’après lesquels elles ont été découpées&#xa0;: elles sont lues comme de simples cases</translation>
    </message>
    <message>
        <source>grid.drawn</source>
        <extracomment>this format holds only mazes on a square grid, and this board has free walls or curves; the walls format holds any board</extracomment>
        <translation>ce format n’accepte que les labyrinthes sur grille carrée, et ce plateau a des murs libres ou des courbes&#xa0;; le format «&#xa0;Murs libres&#xa0;» accepte tous les plateaux</translation>
    </message>
    <message>
        <source>mark.long-text</source>
        <extracomment>a mark&apos;s text has at most %1 bytes</extracomment>
        <translation>le texte d’une marque compte au plus %1 octets</translation>
    </message>
    <message>
        <source>mask.no-marks</source>
        <extracomment>the mask is empty: it has no &apos;%1&apos; to make a cell of</extracomment>
        <translation>le masque est vide&#xa0;: il n’a aucun «&#xa0;%1&#xa0;» dont faire une case</translation>
    </message>
    <message>
        <source>mask.nothing-dark</source>
        <extracomment>the mask is empty: no opaque pixel is darker than %1, where 0 is black and 1 is white. Raise the threshold, or invert</extracomment>
        <translation>le masque est vide&#xa0;: aucun pixel opaque n’est plus sombre que %1, où 0 est le noir et 1 le blanc. Augmentez le seuil, ou inversez</translation>
    </message>
    <message>
        <source>mask.nothing-light</source>
        <extracomment>the mask is empty: no pixel is transparent or lighter than %1, where 0 is black and 1 is white. Lower the threshold, or do not invert</extracomment>
        <translation>le masque est vide&#xa0;: aucun pixel n’est transparent ni plus clair que %1, où 0 est le noir et 1 le blanc. Baissez le seuil, ou n’inversez pas</translation>
    </message>
    <message>
        <source>mask.transparent</source>
        <extracomment>the mask is empty: the shape is made of opaque pixels, and the image has none</extracomment>
        <translation>le masque est vide&#xa0;: la forme est faite des pixels opaques, et l’image n’en a aucun</translation>
    </message>
    <message>
        <source>numbers.no-guide</source>
        <extracomment>draw a guide line first, from the start to the goal</extracomment>
        <translation>tracez d’abord une ligne guide, du départ à l’arrivée</translation>
    </message>
    <message>
        <source>numbers.too-many</source>
        <extracomment>at most %1 holes can be numbered</extracomment>
        <translation>on peut numéroter au plus %1 trous</translation>
    </message>
    <message>
        <source>picture.empty</source>
        <extracomment>the picture has no pixels</extracomment>
        <translation>l’image n’a aucun pixel</translation>
    </message>
    <message>
        <source>picture.large-image</source>
        <extracomment>the image is %1x%2, and a picture has at most %3 pixels</extracomment>
        <translation>l’image mesure %1 × %2, et la limite est de %3 pixels</translation>
    </message>
    <message>
        <source>picture.no-board</source>
        <extracomment>a picture maze is made whole, and not by an algorithm on a tiling</extracomment>
        <translation>un labyrinthe-image est créé d’un seul tenant, et non par un algorithme sur un pavage</translation>
    </message>
    <message>
        <source>picture.no-shape</source>
        <extracomment>the picture has no dark shape for the solution to fill, at %1x%2 passages</extracomment>
        <translation>avec %1 × %2 passages, l’image n’a aucune forme sombre que la solution puisse remplir</translation>
    </message>
    <message>
        <source>picture.not-image</source>
        <extracomment>this is not an image of a kind that Roulis reads, such as PNG or JPEG</extracomment>
        <translation>ce n’est pas une image d’un type que lit Roulis, comme PNG ou JPEG</translation>
    </message>
    <message>
        <source>picture.pixels</source>
        <extracomment>a recipe&apos;s picture has from 1 to %1 pixels each way, and a grey for each</extracomment>
        <translation>l’image d’une recette compte de 1 à %1 pixels dans chaque sens, et un niveau de gris pour chacun</translation>
    </message>
    <message>
        <source>picture.row</source>
        <extracomment>expected two hexadecimal digits for each of %1 pixels</extracomment>
        <translation>il faut deux chiffres hexadécimaux pour chacun des %1 pixels</translation>
    </message>
    <message>
        <source>picture.size</source>
        <extracomment>size %1x%2: a picture maze has from %3 to %4 passages each way</extracomment>
        <translation>taille %1 × %2&#xa0;: un labyrinthe-image compte de %3 à %4 passages dans chaque sens</translation>
    </message>
    <message>
        <source>recipe.bias</source>
        <extracomment>bias %1: it must be from -1 to 1</extracomment>
        <translation>biais %1&#xa0;: il faut une valeur de -1 à 1</translation>
    </message>
    <message>
        <source>recipe.strut</source>
        <extracomment>expected [x, y, x, y], found a list of %1</extracomment>
        <translation>il faut [x, y, x, y], et non une liste de longueur %1</translation>
    </message>
    <message>
        <source>recipe.too-large-drawn</source>
        <extracomment>size %1x%2: a level with true rings, hats or a smooth outline has at most %3 cells</extracomment>
        <translation>taille %1 × %2&#xa0;: un niveau à vrais anneaux, à chapeaux ou à contour lisse compte au plus %3 cases</translation>
    </message>
    <message>
        <source>recipe.too-thin</source>
        <extracomment>the shape is empty, or too small or thin for two cells that the marble fits: try a larger size</extracomment>
        <translation>la forme est vide, ou trop petite ou trop fine pour deux cases où tienne la bille&#xa0;: essayez une taille plus grande</translation>
    </message>
    <message>
        <source>reshape.no-cells</source>
        <extracomment>this board has no cells: change its outline instead</extracomment>
        <translation>ce plateau n’a pas de cases&#xa0;: modifiez plutôt son contour</translation>
    </message>
    <message>
        <source>search.picture</source>
        <extracomment>a picture maze cannot be chosen by its difficulty</extracomment>
        <translation>un labyrinthe-image ne peut pas être choisi selon sa difficulté</translation>
    </message>
    <message>
        <source>sketch.edge-count</source>
        <extracomment>the board has %1 edges, but there are %2 numbers</extracomment>
        <translation>le plateau a %1 arêtes, mais il y a %2 nombres</translation>
    </message>
    <message>
        <source>sketch.empty</source>
        <extracomment>the outline encloses nothing</extracomment>
        <translation>le contour ne délimite aucune surface</translation>
    </message>
    <message>
        <source>sketch.goal-off</source>
        <extracomment>the goal at (%1, %2) is off the board</extracomment>
        <translation>l’arrivée en (%1&#xa0;; %2) est hors du plateau</translation>
    </message>
    <message>
        <source>sketch.start-off</source>
        <extracomment>the start, at (%1, %2), is off the board</extracomment>
        <translation>le départ, en (%1&#xa0;; %2), est hors du plateau</translation>
    </message>
    <message>
        <source>sketch.tangled</source>
        <extracomment>the walls curve or cross each other at more than %1 points</extracomment>
        <translation>les murs se courbent ou se croisent en plus de %1 points</translation>
    </message>
    <message>
        <source>sketch.too-many</source>
        <extracomment>a board has at most %1 stretches of free wall, not %2</extracomment>
        <translation>un plateau compte au plus %1 tronçons de mur libre, et non %2</translation>
    </message>
    <message>
        <source>sketch.too-wide</source>
        <extracomment>a board with free walls is at most %1 units across</extracomment>
        <translation>un plateau à murs libres mesure au plus %1 unités de côté</translation>
    </message>
    <message>
        <source>solid.intricate-marks</source>
        <extracomment>the marks on the floor curve or cross at more than %1 points</extracomment>
        <translation>les marques au sol se courbent ou se croisent en plus de %1 points</translation>
    </message>
    <message>
        <source>stroke.open</source>
        <extracomment>that encloses nothing: draw all the way round the shape</extracomment>
        <translation>ce trait ne délimite aucune surface&#xa0;: faites tout le tour de la forme</translation>
    </message>
    <message>
        <source>track.knots</source>
        <extracomment>points on its free walls</extracomment>
        <translation>points sur ses murs libres</translation>
    </message>
    <message>
        <source>track.large-drawing</source>
        <extracomment>a drawn board for a race covers at most %1 square units, in at most %2 pieces</extracomment>
        <translation>un plateau dessiné pour une course couvre au plus %1 unités carrées, en %2 morceaux au plus</translation>
    </message>
    <message>
        <source>walls.no-length</source>
        <extracomment>walls that have no length were left out: %1</extracomment>
        <translation>les murs de longueur nulle ont été omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>walls.off-board</source>
        <extracomment>walls that lie off the board were left out: %1</extracomment>
        <translation>les murs situés hors du plateau ont été omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>walls.point-twice</source>
        <extracomment>points that come twice in a row were made one: %1</extracomment>
        <translation>les points répétés deux fois de suite ont été fusionnés&#xa0;: %1</translation>
    </message>
    <message>
        <source>walls.repeated</source>
        <extracomment>walls that repeat others were left out: %1</extracomment>
        <translation>les murs en double ont été omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>walls.thick-outline</source>
        <extracomment>this format gives the outline the usual thickness, so it becomes thinner</extracomment>
        <translation>ce format donne au contour l’épaisseur habituelle&#xa0;: il devient donc plus fin</translation>
    </message>
    <message>
        <source>walls.too-large</source>
        <extracomment>Roulis will not read this file back: a board with free walls has at most %1 stretches, and is at most %2 units across</extracomment>
        <translation>Roulis ne pourra pas relire ce fichier&#xa0;: un plateau à murs libres compte au plus %1 tronçons, et mesure au plus %2 unités de côté</translation>
    </message>
    <message>
        <source>code.picture</source>
        <extracomment>a picture maze has no share code, since a code cannot hold its picture</extracomment>
        <translation>un labyrinthe tiré d’une image n’a pas de code de partage, car un code ne peut pas contenir son image</translation>
    </message>
    <message>
        <source>recipe.left-out</source>
        <extracomment>a part of the shape was too thin for the marble, and was left out: try a larger size</extracomment>
        <translation>une partie de la forme était trop étroite pour la bille et a été omise&#xa0;: essayez une taille plus grande</translation>
    </message>
    <message>
        <source>check.goal-in-wall</source>
        <extracomment>A goal is inside a wall, at %1</extracomment>
        <translation>Une arrivée est dans un mur, en %1</translation>
    </message>
    <message>
        <source>walls.unknown-member</source>
        <extracomment>%1 is no part of this format, and is ignored</extracomment>
        <translation>le membre %1 ne fait pas partie de ce format, et il est ignoré</translation>
    </message>
    <message>
        <source>array.no-grid</source>
        <extracomment>no grid was found: expected rows of values, such as [[1, 1, 1], [1, 0, 1]]</extracomment>
        <translation>aucune grille n’a été trouvée&#xa0;: il faut des rangées de valeurs, comme [[1, 1, 1], [1, 0, 1]]</translation>
    </message>
    <message>
        <source>array.ragged</source>
        <extracomment>this row has %1 values, and should have %2</extracomment>
        <translation>cette rangée a %1 valeurs, et devrait en avoir %2</translation>
    </message>
    <message>
        <source>array.too-deep</source>
        <extracomment>lists are nested more than %1 deep</extracomment>
        <translation>les listes sont imbriquées sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>array.too-long</source>
        <extracomment>an array has at most %1 values</extracomment>
        <translation>un tableau a au plus %1 valeurs</translation>
    </message>
    <message>
        <source>array.unclosed</source>
        <extracomment>this list is never closed, so the file may be cut off</extracomment>
        <translation>cette liste n’est jamais fermée&#xa0;: le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>array.unknown-cell</source>
        <extracomment>expected a value, or an object with a member such as &quot;wall&quot; or &quot;north&quot;</extracomment>
        <translation>il faut une valeur, ou un objet avec un membre tel que «&#xa0;wall&#xa0;» ou «&#xa0;north&#xa0;»</translation>
    </message>
    <message>
        <source>dxf.binary</source>
        <extracomment>this is binary DXF: save it as text DXF</extracomment>
        <translation>ce DXF est binaire&#xa0;: enregistrez-le en DXF texte</translation>
    </message>
    <message>
        <source>dxf.cut-off</source>
        <extracomment>the DXF file is cut off in the middle of a section</extracomment>
        <translation>le fichier DXF est tronqué au milieu d’une section</translation>
    </message>
    <message>
        <source>dxf.skipped</source>
        <extracomment>curves of a kind that Roulis does not read were left out: %1</extracomment>
        <translation>des courbes d’un type que Roulis ne lit pas ont été omises&#xa0;: %1</translation>
    </message>
    <message>
        <source>dxf.too-large</source>
        <extracomment>the drawing is too large: it may have %1 points, in blocks nested %2 deep</extracomment>
        <translation>le dessin est trop grand&#xa0;: il peut avoir %1 points, dans des blocs imbriqués sur %2 niveaux</translation>
    </message>
    <message>
        <source>lines.open-end</source>
        <extracomment>the maze has no line of walls beyond this row</extracomment>
        <translation>le labyrinthe n’a pas de ligne de murs au-delà de cette rangée</translation>
    </message>
    <message>
        <source>lines.out-of-line</source>
        <extracomment>this %1 is out of line with the other walls</extracomment>
        <translation>ce %1 n’est pas aligné sur les autres murs</translation>
    </message>
    <message>
        <source>lines.part-walls</source>
        <extracomment>walls that are only partly drawn: %1</extracomment>
        <translation>murs dessinés seulement en partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>npy.damaged</source>
        <extracomment>this NumPy array is damaged or cut off</extracomment>
        <translation>ce tableau NumPy est abîmé ou tronqué</translation>
    </message>
    <message>
        <source>npy.shape</source>
        <extracomment>this NumPy array has %1 dimensions; a maze has two, or a third for the two or four sides of each cell</extracomment>
        <translation>ce tableau NumPy a %1 dimensions&#xa0;; un labyrinthe en a deux, ou une troisième pour les deux ou quatre côtés de chaque case</translation>
    </message>
    <message>
        <source>npy.type</source>
        <extracomment>this NumPy array holds values of the type %1; save it with astype(int)</extracomment>
        <translation>ce tableau NumPy contient des valeurs de type %1&#xa0;; enregistrez-le avec astype(int)</translation>
    </message>
    <message>
        <source>pdf.damaged</source>
        <extracomment>the PDF is damaged, cut off or locked</extracomment>
        <translation>le PDF est endommagé, tronqué ou verrouillé</translation>
    </message>
    <message>
        <source>pdf.first-page</source>
        <extracomment>page 1</extracomment>
        <translation>page 1</translation>
    </message>
    <message>
        <source>pdf.more-pages</source>
        <extracomment>only the first page of the PDF was read</extracomment>
        <translation>seule la première page du PDF a été lue</translation>
    </message>
    <message>
        <source>pdf.no-painter</source>
        <extracomment>reading a PDF takes the program pdftoppm, from the package poppler-utils</extracomment>
        <translation>pour lire un PDF, il faut le programme pdftoppm, du paquet poppler-utils</translation>
    </message>
    <message>
        <source>pdf.too-slow</source>
        <extracomment>the PDF takes more than %1 seconds to paint</extracomment>
        <translation>le rendu du PDF prend plus de %1 secondes</translation>
    </message>
    <message>
        <source>place.array</source>
        <extracomment>row %1, value %2</extracomment>
        <translation>rangée %1, valeur %2</translation>
    </message>
    <message>
        <source>place.strings</source>
        <extracomment>in the strings from %1</extracomment>
        <translation>dans les chaînes à partir de la %1</translation>
    </message>
    <message>
        <source>reading.as-map</source>
        <extracomment>the picture shows no maze, so it was read as a map, with a cell for each pixel; --read-as tiles accepts that</extracomment>
        <translation>l’image ne montre aucun labyrinthe, elle a donc été lue comme une carte, à une case par pixel&#xa0;; --read-as tiles accepte cette lecture</translation>
    </message>
    <message>
        <source>reading.corners</source>
        <extracomment>the corners must go clockwise round the maze, from its top left</extracomment>
        <translation>les coins doivent faire le tour du labyrinthe dans le sens des aiguilles d’une montre, en partant du haut à gauche</translation>
    </message>
    <message>
        <source>reading.counts</source>
        <extracomment>give both the columns and the rows, which may make at most %1 cells</extracomment>
        <translation>indiquez à la fois les colonnes et les rangées, pour %1 cases au plus</translation>
    </message>
    <message>
        <source>reading.crop</source>
        <extracomment>the crop leaves nothing of a picture of %1 x %2 pixels</extracomment>
        <translation>le recadrage ne laisse rien d’une image de %1 × %2 pixels</translation>
    </message>
    <message>
        <source>reading.doubtful-tiles</source>
        <extracomment>tiles that are only partly wall: %1; --threshold or --corners may settle them</extracomment>
        <translation>carreaux qui ne sont un mur qu’en partie&#xa0;: %1&#xa0;; --threshold ou --corners peut lever le doute</translation>
    </message>
    <message>
        <source>reading.doubtful-walls</source>
        <extracomment>places where the picture shows neither a clear wall nor a clear door: %1; --threshold or --corners may settle them</extracomment>
        <translation>endroits où l’image ne montre nettement ni mur ni porte&#xa0;: %1&#xa0;; --threshold ou --corners peut lever le doute</translation>
    </message>
    <message>
        <source>reading.end-off-board</source>
        <extracomment>(%1, %2) is in no cell; the board runs from (%3, %4) to (%5, %6)</extracomment>
        <translation>(%1&#xa0;; %2) n’est dans aucune case&#xa0;; le plateau va de (%3&#xa0;; %4) à (%5&#xa0;; %6)</translation>
    </message>
    <message>
        <source>reading.imaging</source>
        <extracomment>the picture could not be examined: %1</extracomment>
        <translation>l’image n’a pas pu être analysée&#xa0;: %1</translation>
    </message>
    <message>
        <source>reading.in-pieces</source>
        <extracomment>the maze that was read is in separate parts, so a door may have been taken for a wall; --threshold may settle it</extracomment>
        <translation>le labyrinthe lu est en plusieurs morceaux, une porte a donc pu être prise pour un mur&#xa0;; --threshold peut lever le doute</translation>
    </message>
    <message>
        <source>reading.many-marks</source>
        <extracomment>the picture has too many coloured marks to tell which are the ends; --start and --goal place them</extracomment>
        <translation>l’image a trop de marques de couleur pour y reconnaître le départ et l’arrivée&#xa0;; --start et --goal les placent</translation>
    </message>
    <message>
        <source>reading.no-border</source>
        <extracomment>a side of the maze has no border, so part of it may be missing; --corners says where it ends</extracomment>
        <translation>un côté du labyrinthe n’a pas de bordure, il en manque donc peut-être une partie&#xa0;; --corners indique où il s’arrête</translation>
    </message>
    <message>
        <source>reading.no-maze</source>
        <extracomment>the picture shows no maze that Roulis can find; if it has one, try --crop, --corners or --threshold, or --read-as tiles for a map</extracomment>
        <translation>Roulis ne trouve aucun labyrinthe dans l’image&#xa0;; s’il y en a un, essayez --crop, --corners ou --threshold, ou --read-as tiles pour une carte</translation>
    </message>
    <message>
        <source>reading.options-unused</source>
        <extracomment>the format %1 has only one reading, so --read-as and --wall-chars have no effect</extracomment>
        <translation>le format %1 ne se lit que d’une façon&#xa0;: --read-as et --wall-chars sont sans effet</translation>
    </message>
    <message>
        <source>reading.rival</source>
        <extracomment>the picture has another large drawing, which was left out; --crop chooses between them</extracomment>
        <translation>l’image contient un autre grand dessin, qui a été laissé de côté&#xa0;; --crop permet de choisir</translation>
    </message>
    <message>
        <source>reading.too-large</source>
        <extracomment>%1x%2 is too large: a picture has at most %3 pixels</extracomment>
        <translation>%1×%2, c’est trop grand&#xa0;: une image a au plus %3 pixels</translation>
    </message>
    <message>
        <source>reading.too-open</source>
        <extracomment>the maze that was read is unusually open, so its cells or its border may be wrong; --corners and --grid may settle it</extracomment>
        <translation>le labyrinthe lu est étonnamment ouvert, ses cases ou sa bordure sont donc peut-être fausses&#xa0;; --corners et --grid peuvent lever le doute</translation>
    </message>
    <message>
        <source>reading.traced</source>
        <extracomment>no lattice fits the picture, so its lines were traced as free walls; --read-as traced accepts that, and --grid names a lattice</extracomment>
        <translation>aucune grille ne correspond à l’image, ses traits ont donc été décalqués en murs libres&#xa0;; --read-as traced accepte cette lecture, et --grid désigne une grille</translation>
    </message>
    <message>
        <source>reading.unexplained</source>
        <extracomment>%1% of the lines in the picture are not walls of the maze that was read; --crop or --read-as traced may settle it</extracomment>
        <translation>%1&#xa0;% des traits de l’image ne sont pas des murs du labyrinthe lu&#xa0;; --crop ou --read-as traced peut lever le doute</translation>
    </message>
    <message>
        <source>svg.too-large</source>
        <extracomment>the drawing is too large: it may have %1 elements, nested %2 deep, once its copies are made</extracomment>
        <translation>le dessin est trop grand&#xa0;: une fois ses copies faites, il peut avoir %1 éléments, imbriqués sur %2 niveaux</translation>
    </message>
    <message>
        <source>symbols.listed-ends-order</source>
        <extracomment>the ends that the file lists may give the row first, or the column; --start and --goal settle it</extracomment>
        <translation>le départ et l’arrivée indiqués par le fichier donnent d’abord soit la rangée, soit la colonne&#xa0;; pour trancher&#xa0;: --start et --goal</translation>
    </message>
    <message>
        <source>symbols.listed-ends-unused</source>
        <extracomment>the ends that the file lists are not on the maze&apos;s floor; --start and --goal place them</extracomment>
        <translation>le départ et l’arrivée indiqués par le fichier ne sont pas sur le sol du labyrinthe&#xa0;; pour les placer&#xa0;: --start et --goal</translation>
    </message>
    <message>
        <source>symbols.many-gaps</source>
        <extracomment>the border&apos;s gaps are not just a way in and a way out; --start and --goal place the ends</extracomment>
        <translation>le bord a d’autres ouvertures qu’une entrée et une sortie&#xa0;; pour trancher&#xa0;: --start et --goal</translation>
    </message>
    <message>
        <source>symbols.nearly-lattice</source>
        <extracomment>walls and cells alternate everywhere but here, so each free tile was made a cell; --read-as tiles confirms that</extracomment>
        <translation>les murs et les cases alternent partout sauf ici&#xa0;: chaque tuile libre est devenue une case&#xa0;; --read-as tiles le confirme</translation>
    </message>
    <message>
        <source>symbols.no-lattice</source>
        <extracomment>walls and cells do not alternate in this grid, so it can be read only as tiles</extracomment>
        <translation>les murs et les cases n’alternent pas dans cette grille&#xa0;: elle ne se lit que comme des tuiles</translation>
    </message>
    <message>
        <source>symbols.no-route</source>
        <extracomment>as it was read, no route joins the ends; --wall-chars says what is wall</extracomment>
        <translation>tel qu’il a été lu, aucun chemin ne mène à l’arrivée&#xa0;; --wall-chars précise ce qui est mur</translation>
    </message>
    <message>
        <source>symbols.no-such-walls</source>
        <extracomment>the maze has none of the walls %1</extracomment>
        <translation>le labyrinthe n’a aucun des murs %1</translation>
    </message>
    <message>
        <source>symbols.one-sided-walls</source>
        <extracomment>walls that only one of their two cells lists were taken as closed: %1</extracomment>
        <translation>murs indiqués par une seule de leurs deux cases, et tenus pour fermés&#xa0;: %1</translation>
    </message>
    <message>
        <source>symbols.several-mazes</source>
        <extracomment>the file seems to hold %1 mazes, and this one was read</extracomment>
        <translation>le fichier semble contenir %1 labyrinthes, et c’est celui-ci qui a été lu</translation>
    </message>
    <message>
        <source>symbols.sides-disagree</source>
        <extracomment>these cells seem to list their walls, but they do not agree with their neighbours, or leave the border open</extracomment>
        <translation>ces cases semblent indiquer leurs murs, mais elles contredisent leurs voisines, ou laissent le bord ouvert</translation>
    </message>
    <message>
        <source>symbols.taken-as-floor</source>
        <extracomment>%1 was taken as floor; --wall-chars says what is wall</extracomment>
        <translation>%1 a été pris pour du sol&#xa0;; --wall-chars précise ce qui est mur</translation>
    </message>
    <message>
        <source>symbols.too-varied</source>
        <extracomment>this grid has %1 different values, and no few of them make walls and floor; if it is a maze, --wall-chars says what is wall</extracomment>
        <translation>cette grille a %1 valeurs différentes, trop pour faire des murs et un sol&#xa0;; si c’est un labyrinthe, --wall-chars précise ce qui est mur</translation>
    </message>
    <message>
        <source>symbols.uniform</source>
        <extracomment>this grid holds nothing but %1, so it is no maze</extracomment>
        <translation>cette grille ne contient que %1&#xa0;: ce n’est pas un labyrinthe</translation>
    </message>
    <message>
        <source>symbols.unused-mark</source>
        <extracomment>%1 was not taken as an end; --start and --goal place the ends</extracomment>
        <translation>%1 n’a été pris ni pour le départ ni pour l’arrivée&#xa0;; pour trancher&#xa0;: --start et --goal</translation>
    </message>
    <message>
        <source>symbols.wall-guessed</source>
        <extracomment>%1 was taken as wall and %2 as floor, which is a guess; --wall-chars settles it</extracomment>
        <translation>%1 a été pris pour un mur et %2 pour du sol, sans certitude&#xa0;; --wall-chars permet de trancher</translation>
    </message>
    <message>
        <source>text.blank-row</source>
        <extracomment>this empty line was taken as a row with no walls</extracomment>
        <translation>cette ligne vide a été prise pour une rangée sans murs</translation>
    </message>
    <message>
        <source>text.broken-array</source>
        <extracomment>this looks like an array, but its values make no whole rows</extracomment>
        <translation>cela ressemble à un tableau, mais ses valeurs ne forment pas de rangées entières</translation>
    </message>
    <message>
        <source>text.lines-as-tiles</source>
        <extracomment>the lines keep to no lattice, so each character was taken as a tile; --read-as tiles confirms that</extracomment>
        <translation>les traits ne suivent aucune grille&#xa0;: chaque caractère a été pris pour une tuile&#xa0;; --read-as tiles le confirme</translation>
    </message>
    <message>
        <source>text.no-maze</source>
        <extracomment>this is text, but no three lines of it look like the rows of a maze</extracomment>
        <translation>c’est du texte, mais on n’y trouve pas trois lignes qui ressemblent aux rangées d’un labyrinthe</translation>
    </message>
    <message>
        <source>text.not-traced</source>
        <extracomment>only a picture or a drawing can be traced</extracomment>
        <translation>seuls une image ou un dessin peuvent être décalqués</translation>
    </message>
    <message>
        <source>text.slanted</source>
        <extracomment>this looks like a maze in text with slanted walls, and Roulis reads only square ones from text</extracomment>
        <translation>ce texte ressemble à un labyrinthe aux murs obliques, et Roulis ne lit en texte que ceux à cases carrées</translation>
    </message>
    <message>
        <source>tiled.compression</source>
        <extracomment>this Tiled map is packed with %1: save its layers as CSV or zlib</extracomment>
        <translation>cette carte Tiled est compressée avec %1&#xa0;: enregistrez ses calques en CSV ou en zlib</translation>
    </message>
    <message>
        <source>tiled.infinite</source>
        <extracomment>this Tiled map is infinite: turn that off in its properties</extracomment>
        <translation>cette carte Tiled est infinie&#xa0;: désactivez cela dans ses propriétés</translation>
    </message>
    <message>
        <source>tiled.layer-guessed</source>
        <extracomment>of %1 layers, %2 was taken for the walls; name just one layer &quot;walls&quot; to settle it</extracomment>
        <translation>sur %1 calques, %2 a été pris pour les murs&#xa0;; nommez un seul calque «&#xa0;walls&#xa0;» pour trancher</translation>
    </message>
    <message>
        <source>tiled.layer-size</source>
        <extracomment>the layer %1 is damaged: it should have %2 tiles</extracomment>
        <translation>le calque %1 est abîmé&#xa0;: il devrait avoir %2 tuiles</translation>
    </message>
    <message>
        <source>tiled.no-layer</source>
        <extracomment>this Tiled map has no layer with both walls and floor</extracomment>
        <translation>cette carte Tiled n’a aucun calque avec des murs et du sol</translation>
    </message>
    <message>
        <source>tiled.no-map</source>
        <extracomment>this is no Tiled map: it has no size and no layers</extracomment>
        <translation>ce n’est pas une carte Tiled&#xa0;: elle n’a ni taille ni calques</translation>
    </message>
    <message>
        <source>tiled.orientation</source>
        <extracomment>this Tiled map is %1, and Roulis reads only those on a square grid</extracomment>
        <translation>cette carte Tiled est de type %1, et Roulis ne lit que celles à grille carrée</translation>
    </message>
    <message>
        <source>vector.empty</source>
        <extracomment>the drawing has no lines or shapes; a picture inside it is not opened</extracomment>
        <translation>le dessin n’a ni traits ni formes&#xa0;; une image qu’il contiendrait n’est pas ouverte</translation>
    </message>
    <message>
        <source>vector.too-dense</source>
        <extracomment>the drawing has too many lines, one over another, to be a maze</extracomment>
        <translation>le dessin a trop de traits superposés pour être un labyrinthe</translation>
    </message>
    <message>
        <source>file.unread-picture</source>
        <extracomment>this picture is in the %1 format, which Roulis does not read; save it as PNG or JPEG</extracomment>
        <translation>cette image est au format %1, que Roulis ne lit pas ; enregistrez-la en PNG ou en JPEG</translation>
    </message>
    <message>
        <source>reading.beyond-blocks</source>
        <extracomment>there are lines or marks beyond the outermost blocks, so the map may be larger than was read; --corners says where it ends</extracomment>
        <translation>il y a des traits ou des marques au-delà des derniers blocs, donc la carte est peut-être plus grande que ce qui a été lu ; --corners indique où elle s’arrête</translation>
    </message>
    <message>
        <source>reading.coloured-walls</source>
        <extracomment>lines of another colour that were taken for walls: %1</extracomment>
        <translation>traits d’une autre couleur pris pour des murs : %1</translation>
    </message>
    <message>
        <source>reading.joined-triangles</source>
        <extracomment>the cells seem to be rhombuses or hexagons, and were read as triangles; the walls are the same, but the counts of cells, dead ends and loops are not</extracomment>
        <translation>les cases semblent être des losanges ou des hexagones, et ont été lues comme des triangles ; les murs sont les mêmes, mais pas le nombre de cases, d’impasses et de boucles</translation>
    </message>
    <message>
        <source>svg.dashed</source>
        <extracomment>dashed lines were left out; if they are walls, draw them solid</extracomment>
        <translation>les traits en pointillé ont été ignorés ; si ce sont des murs, dessinez-les en trait plein</translation>
    </message>
    <message>
        <source>svg.labels</source>
        <extracomment>text in the drawing seems to name the ends, but could not be placed; --start and --goal place them</extracomment>
        <translation>du texte du dessin semble désigner le départ et l’arrivée, mais n’a pas pu être situé ; --start et --goal les placent</translation>
    </message>
    <message>
        <source>text.table</source>
        <extracomment>this looks like a table of words, and not like a maze</extracomment>
        <translation>ceci ressemble à un tableau de mots, et non à un labyrinthe</translation>
    </message>
    <message>
        <source>board.long-title</source>
        <extracomment>a title on a board has at most %1 bytes</extracomment>
        <translation>un titre sur un plateau compte au plus %1 octets</translation>
    </message>
    <message>
        <source>board.more-than</source>
        <extracomment>more than %1</extracomment>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>board.narrow-rim</source>
        <extracomment>a frame of %1 mm is too narrow for this lid: it needs at least %2 mm</extracomment>
        <translation>un cadre de %1 mm est trop étroit pour ce couvercle&#xa0;: il faut au moins %2 mm</translation>
    </message>
    <message>
        <source>board.no-fonts</source>
        <extracomment>this program has no fonts to make the title with</extracomment>
        <translation>ce programme n’a aucune police pour tracer le titre</translation>
    </message>
    <message>
        <source>board.no-title</source>
        <extracomment>the level has no title to put on the frame</extracomment>
        <translation>le niveau n’a pas de titre à inscrire sur le cadre</translation>
    </message>
    <message>
        <source>board.small-title</source>
        <extracomment>the title is only %1 mm high, and may not be legible: shorten it</extracomment>
        <translation>le titre ne fait que %1 mm de haut et risque d’être illisible&#xa0;: raccourcissez-le</translation>
    </message>
    <message>
        <source>board.too-wide</source>
        <extracomment>the board is %1 mm across and not %2 mm, so that the marble passes</extracomment>
        <translation>le plateau mesure %1 mm et non %2 mm, pour que la bille passe</translation>
    </message>
    <message>
        <source>ends.no-entrance</source>
        <extracomment>there is no entrance, since the start is not beside the outer wall</extracomment>
        <translation>il n’y a pas d’entrée, car le départ n’est pas contre le mur extérieur</translation>
    </message>
    <message>
        <source>ends.no-exit</source>
        <extracomment>there is no exit, since no goal is beside the outer wall</extracomment>
        <translation>il n’y a pas de sortie, car aucune arrivée n’est contre le mur extérieur</translation>
    </message>
    <message>
        <source>print.clear-sheet</source>
        <extracomment>%1, and its rim takes a clear sheet of %2, whose outline is in %3</extracomment>
        <translation>%1, et son rebord reçoit une plaque transparente de %2, dont le contour est dans %3</translation>
    </message>
    <message>
        <source>print.large-tray</source>
        <extracomment>the tray, %1, is larger than the bed, %2</extracomment>
        <translation>le bac, de %1, dépasse le lit de l’imprimante, de %2</translation>
    </message>
    <message>
        <source>print.no-holes</source>
        <extracomment>the tray is left out, since the level has no holes</extracomment>
        <translation>le bac est omis, car le niveau n’a pas de trous</translation>
    </message>
    <message>
        <source>print.snap-lid</source>
        <extracomment>%1, and its lid snaps in</extracomment>
        <translation>%1, et son couvercle se clipse</translation>
    </message>
    <message>
        <source>print.test-piece</source>
        <extracomment>The test piece is %1. Its numbers are tenths of a millimetre: the first round hole that a marble of %2 mm drops through gives the least clearance, and the first square one that takes the peg gives the fit</extracomment>
        <translation>La pièce d’essai mesure %1. Ses chiffres sont des dixièmes de millimètre&#xa0;: le premier trou rond que traverse une bille de %2 mm donne le jeu minimal, et le premier trou carré qui reçoit la cheville donne l’ajustement</translation>
    </message>
    <message>
        <source>print.too-many-colours</source>
        <extracomment>a board in several colours has at most %1 cells, and this level has %2</extracomment>
        <translation>un plateau multicolore compte au plus %1 cases, et ce niveau en a %2</translation>
    </message>
    <message>
        <source>print.tray</source>
        <extracomment>%1. Its tray is %2, and is printed in turn</extracomment>
        <translation>%1. Son bac mesure %2, et s’imprime à part</translation>
    </message>
    <message>
        <source>solid.tray</source>
        <extracomment>the tray would not be one sound solid</extracomment>
        <translation>le bac ne formerait pas un solide correct d’un seul tenant</translation>
    </message>
    <message>
        <source>check.blocking-drop</source>
        <extracomment>There is no way past the drop at %1</extracomment>
        <translation>Il est impossible de contourner la trappe en %1</translation>
    </message>
    <message>
        <source>check.not-afloat</source>
        <extracomment>A raft cannot carry floors, a cube or a cylinder, so this is played on the table</extracomment>
        <translation>Un radeau ne porte ni étages, ni cube, ni cylindre&#xa0;: ce niveau se joue donc sur la table</translation>
    </message>
    <message>
        <source>check.stranding-drop</source>
        <extracomment>No way leads to the goal from below the drop at %1</extracomment>
        <translation>Aucun chemin ne mène à l’arrivée sous la trappe en %1</translation>
    </message>
    <message>
        <source>check.tight-link</source>
        <extracomment>A wall is in the way of the drop or the lift at %1</extracomment>
        <translation>Un mur gêne la trappe ou l’ascenseur en %1</translation>
    </message>
    <message>
        <source>doors.ramp</source>
        <extracomment>edge %1 is beside the ramp of a bridge, and cannot be open</extracomment>
        <translation>l’arête %1 longe la rampe d’un pont et ne peut pas être ouverte</translation>
    </message>
    <message>
        <source>graph.no-door</source>
        <extracomment>no door can join cells %1 and %2</extracomment>
        <translation>aucune porte ne peut relier les cases %1 et %2</translation>
    </message>
    <message>
        <source>graph.no-sheets</source>
        <extracomment>a graph in space is read only with the members &apos;board&apos; and &apos;sheets&apos;, as Roulis writes them</extracomment>
        <translation>un graphe dans l’espace ne se lit qu’avec les membres «&#xa0;board&#xa0;» et «&#xa0;sheets&#xa0;», tels que Roulis les écrit</translation>
    </message>
    <message>
        <source>graph.other-cells</source>
        <extracomment>its sheets have %1 cells, but %2 are listed</extracomment>
        <translation>ses feuillets comptent %1 cases, mais la liste en contient %2</translation>
    </message>
    <message>
        <source>links.not-above</source>
        <extracomment>a drop or a lift joins a cell to the one right below it</extracomment>
        <translation>une trappe ou un ascenseur relie une case à celle qui est juste en dessous</translation>
    </message>
    <message>
        <source>links.too-many</source>
        <extracomment>a board has at most %1 drops and lifts</extracomment>
        <translation>un plateau compte au plus %1 trappes et ascenseurs</translation>
    </message>
    <message>
        <source>recipe.cube-size</source>
        <extracomment>size %1x%2: the face of a cube is as wide as it is high</extracomment>
        <translation>taille %1x%2&#xa0;: la face d’un cube est aussi large que haute</translation>
    </message>
    <message>
        <source>recipe.cube-tiling</source>
        <extracomment>a cube is made of squares</extracomment>
        <translation>un cube est fait de carrés</translation>
    </message>
    <message>
        <source>recipe.cylinder-tiling</source>
        <extracomment>a cylinder needs a tiling that repeats, such as squares or hexagons</extracomment>
        <translation>un cylindre demande un pavage qui se répète, comme les carrés ou les hexagones</translation>
    </message>
    <message>
        <source>recipe.floors</source>
        <extracomment>floors %1: there must be from 1 to %2</extracomment>
        <translation>étages %1&#xa0;: il en faut de 1 à %2</translation>
    </message>
    <message>
        <source>recipe.no-bridges</source>
        <extracomment>no bridge fits on this board: one needs five squares or hexagons in a straight line</extracomment>
        <translation>aucun pont ne tient sur ce plateau&#xa0;: il lui faut cinq carrés ou hexagones alignés</translation>
    </message>
    <message>
        <source>recipe.surface-shape</source>
        <extracomment>a cube or a cylinder cannot be cut to a shape</extracomment>
        <translation>un cube ou un cylindre ne peut pas être découpé selon une forme</translation>
    </message>
    <message>
        <source>recipe.two-forms</source>
        <extracomment>a maze can be a weave, floors, a cube, a cylinder or a picture, but only one of those</extracomment>
        <translation>un labyrinthe peut être un entrelacs, des étages, un cube, un cylindre ou une image, mais un seul à la fois</translation>
    </message>
    <message>
        <source>recipe.weave</source>
        <extracomment>weave %1: it must be from 0 to 1</extracomment>
        <translation>entrelacs %1&#xa0;: la valeur doit aller de 0 à 1</translation>
    </message>
    <message>
        <source>recipe.weave-curved</source>
        <extracomment>a weave needs straight cells, so it cannot have true rings, hats or a smooth outline</extracomment>
        <translation>un entrelacs demande des cases droites&#xa0;: il ne peut avoir ni vrais anneaux, ni chapeaux, ni contour lisse</translation>
    </message>
    <message>
        <source>reshape.not-flat</source>
        <extracomment>only a flat board can gain or lose cells without being generated again</extracomment>
        <translation>seul un plateau plat peut gagner ou perdre des cases sans être généré de nouveau</translation>
    </message>
    <message>
        <source>sheets.cube-face</source>
        <extracomment>the face of a cube is a whole grid of squares, as wide as it is high</extracomment>
        <translation>la face d’un cube est une grille entière de carrés, aussi large que haute</translation>
    </message>
    <message>
        <source>sheets.open-cylinder</source>
        <extracomment>the two ends of the cylinder&apos;s strip do not fit each other</extracomment>
        <translation>les deux bouts de la bande du cylindre ne s’ajustent pas</translation>
    </message>
    <message>
        <source>sheets.small-floors</source>
        <extracomment>the floors are too small to have ways between them</extracomment>
        <translation>les étages sont trop petits pour être reliés entre eux</translation>
    </message>
    <message>
        <source>sheets.thin-cylinder</source>
        <extracomment>a cylinder is at least 3 squares round</extracomment>
        <translation>un cylindre fait au moins 3 carrés de tour</translation>
    </message>
    <message>
        <source>sketch.not-flat</source>
        <extracomment>free walls cannot be drawn on a weave, a cube or a cylinder</extracomment>
        <translation>on ne peut pas tracer de murs libres sur un entrelacs, un cube ou un cylindre</translation>
    </message>
    <message>
        <source>weave.no-room</source>
        <extracomment>no bridge fits over cell %1</extracomment>
        <translation>aucun pont ne tient au-dessus de la case %1</translation>
    </message>
    <message>
        <source>weave.shared-cell</source>
        <extracomment>two bridges need cell %1</extracomment>
        <translation>deux ponts ont besoin de la case %1</translation>
    </message>
    <message>
        <source>pack.all-bonus</source>
        <extracomment>every chapter is a bonus, so none could be opened</extracomment>
        <translation>tous les chapitres sont des bonus&#xa0;: aucun ne pourrait s’ouvrir</translation>
    </message>
    <message>
        <source>pack.bonus-twice</source>
        <extracomment>the chapter %1 is named twice</extracomment>
        <translation>le chapitre %1 est cité deux fois</translation>
    </message>
    <message>
        <source>pack.no-chapter</source>
        <extracomment>no level is in the chapter %1</extracomment>
        <translation>aucun niveau n’est dans le chapitre %1</translation>
    </message>
    <message>
        <source>reading.counts-misfit</source>
        <extracomment>the columns and rows that were given do not fit the picture; without --grid, Roulis counts them itself</extracomment>
        <translation>les colonnes et les lignes indiquées ne correspondent pas à l’image&#xa0;; sans --grid, Roulis les compte lui-même</translation>
    </message>
    <message>
        <source>reading.covered</source>
        <extracomment>something lies over the maze&apos;s border, and may hide some of its walls and cells</extracomment>
        <translation>quelque chose recouvre le bord du labyrinthe, et peut en cacher des murs et des cases</translation>
    </message>
    <message>
        <source>reading.cut-off</source>
        <extracomment>the maze seems to be cut off by the edge of the picture, which must show all of its border</extracomment>
        <translation>le labyrinthe semble coupé par le bord de l’image, qui doit en montrer tout le contour</translation>
    </message>
    <message>
        <source>reading.cut-off-file</source>
        <extracomment>the file is cut off, so part of the picture is missing</extracomment>
        <translation>le fichier est tronqué, et il manque une partie de l’image</translation>
    </message>
    <message>
        <source>reading.glare</source>
        <extracomment>places where glare may hide a wall: %1; a photograph from another angle would settle them</extracomment>
        <translation>endroits où un reflet peut cacher un mur&#xa0;: %1&#xa0;; une photo prise sous un autre angle lèverait le doute</translation>
    </message>
    <message>
        <source>reading.grid-misfit</source>
        <extracomment>the picture shows no maze on the grid that was given; without --grid, Roulis tries every kind</extracomment>
        <translation>l’image ne montre aucun labyrinthe sur la grille indiquée&#xa0;; sans --grid, Roulis essaie toutes les grilles</translation>
    </message>
    <message>
        <source>reading.light-blocks</source>
        <extracomment>the light blocks were taken for wall; if the dark ones are, --read-as tiles with --grid block reads them so</extracomment>
        <translation>les blocs clairs ont été pris pour des murs&#xa0;; si ce sont les blocs sombres, choisissez --read-as tiles avec --grid block</translation>
    </message>
    <message>
        <source>reading.pixels-as-tiles</source>
        <extracomment>the picture does not look like a map, yet each of its %1 x %2 pixels became a tile; --grid block looks for larger ones</extracomment>
        <translation>l’image ne ressemble pas à une carte, mais chacun de ses %1 x %2 pixels est devenu un carreau&#xa0;; --grid block en cherche de plus grands</translation>
    </message>
    <message>
        <source>reading.unread-labels</source>
        <extracomment>writing beside the ends could not be read, so the start and the goal may be the wrong way round; --start and --goal place them</extracomment>
        <translation>une inscription près des extrémités n’a pas pu être lue, et le départ et l’arrivée sont peut-être inversés&#xa0;; --start et --goal les placent</translation>
    </message>
    <message>
        <source>ends.none-opened</source>
        <extracomment>the outer wall stays shut, since no end has a place for a gap</extracomment>
        <translation>le mur extérieur reste fermé, car ni le départ ni l’arrivée n’offre de place pour une ouverture</translation>
    </message>
    <message>
        <source>map.dimensions</source>
        <extracomment>The map is %1 x %2 pixels, or %3 x %4 tiles</extracomment>
        <translation>La carte mesure %1 x %2 pixels, soit %3 x %4 tuiles</translation>
    </message>
    <message>
        <source>map.tileset</source>
        <extracomment>%1, whose pictures are in %2</extracomment>
        <translation>%1, dont les images sont dans %2</translation>
    </message>
    <message>
        <source>obj.too-many-cells</source>
        <extracomment>an OBJ file has at most %1 cells, and this level has %2; glb holds more</extracomment>
        <translation>un fichier OBJ compte au plus %1 cases, et ce niveau en a %2&#xa0;; une scène glTF en accepte davantage</translation>
    </message>
    <message>
        <source>drawing.floors</source>
        <extracomment>The page is %1. Floor 1 is the lowest. A letter leads to the same letter: a pointed one is a lift, and a dark disc is a drop</extracomment>
        <translation>La page mesure %1. L’étage 1 est le plus bas. Une lettre mène à la même lettre&#xa0;: une pointe est un ascenseur, et un disque sombre une trappe</translation>
    </message>
    <message>
        <source>drawing.net</source>
        <extracomment>The page is %1. Cut round the net, fold it on the dashes, and glue each tab under the edge with its letter</extracomment>
        <translation>La page mesure %1. Découpez le patron, pliez-le sur les pointillés et collez chaque languette sous le bord qui porte sa lettre</translation>
    </message>
    <message>
        <source>drawing.strip</source>
        <extracomment>The page is %1. The ends of the strip join where their numbers match</extracomment>
        <translation>La page mesure %1. Les bouts de la bande se rejoignent là où leurs numéros se répondent</translation>
    </message>
    <message>
        <source>form.cube</source>
        <extracomment>a maze on a cube</extracomment>
        <translation>un labyrinthe sur un cube</translation>
    </message>
    <message>
        <source>form.cylinder</source>
        <extracomment>a maze on a cylinder</extracomment>
        <translation>un labyrinthe sur un cylindre</translation>
    </message>
    <message>
        <source>form.floors</source>
        <extracomment>a maze of several floors</extracomment>
        <translation>un labyrinthe à étages</translation>
    </message>
    <message>
        <source>form.weave</source>
        <extracomment>a maze with bridges</extracomment>
        <translation>un labyrinthe à ponts</translation>
    </message>
    <message>
        <source>format.flat-only</source>
        <extracomment>the format %1 cannot hold %2; these can: %3</extracomment>
        <translation>le format %1 ne peut pas contenir %2&#xa0;; ceux-ci le peuvent&#xa0;: %3</translation>
    </message>
    <message>
        <source>check.idle-switch</source>
        <extracomment>Nothing is wired to %1</extracomment>
        <translation>Rien n’est relié à ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>check.lone-portal</source>
        <extracomment>No second portal with room for the marble is paired with %1</extracomment>
        <translation>Il manque un second portail, assez dégagé pour la bille, pour %1</translation>
    </message>
    <message>
        <source>check.no-switch</source>
        <extracomment>No switch is wired to %1</extracomment>
        <translation>Aucun bouton ne commande %1</translation>
    </message>
    <message>
        <source>check.pearl-cut-off</source>
        <extracomment>The marble cannot get to %1</extracomment>
        <translation>La bille ne peut pas atteindre %1</translation>
    </message>
    <message>
        <source>check.trap</source>
        <extracomment>A player may have to start again after %1</extracomment>
        <translation>Un joueur peut devoir recommencer après %1</translation>
    </message>
    <message>
        <source>drawing.mechanisms-left-out</source>
        <extracomment>mechanisms and pearls are not drawn, so the maze may solve otherwise on paper</extracomment>
        <translation>les mécanismes et les perles ne sont pas dessinés&#xa0;: la solution peut être différente sur le papier</translation>
    </message>
    <message>
        <source>book.chapters</source>
        <extracomment>a book has from 1 to %1 chapters, not %2</extracomment>
        <translation>un livre compte de 1 à %1 chapitres, et non %2</translation>
    </message>
    <message>
        <source>book.coarse-picture</source>
        <extracomment>it is %1 pixels across, and needs %2 to print sharply at its largest</extracomment>
        <translation>cette image mesure %1 pixels, et il en faut %2 pour qu’elle reste nette à sa plus grande taille</translation>
    </message>
    <message>
        <source>book.empty-picture</source>
        <extracomment>this picture has no shapes; turn its text into paths, or save it as PNG</extracomment>
        <translation>cette image n’a aucune forme&#xa0;; convertissez son texte en tracés, ou enregistrez-la en PNG</translation>
    </message>
    <message>
        <source>book.fine-picture</source>
        <extracomment>this picture has more than %1 points; save it as PNG</extracomment>
        <translation>cette image a plus de %1 points&#xa0;; enregistrez-la en PNG</translation>
    </message>
    <message>
        <source>book.long-text</source>
        <extracomment>it may have at most %1 characters</extracomment>
        <translation>ce texte peut compter au plus %1 caractères</translation>
    </message>
    <message>
        <source>book.many-pictures</source>
        <extracomment>a book takes at most %1 of these pictures</extracomment>
        <translation>un livre accepte au plus %1 de ces images</translation>
    </message>
    <message>
        <source>book.no-glyph</source>
        <extracomment>the font %1 lacks %2, and an empty box is printed where no other font can stand in</extracomment>
        <translation>il manque %2 à la police %1, et un cadre vide est imprimé là où aucune autre ne peut la remplacer</translation>
    </message>
    <message>
        <source>book.no-routes</source>
        <extracomment>none of these mazes has a route from its start to a goal</extracomment>
        <translation>aucun de ces labyrinthes n’a de chemin du départ à une arrivée</translation>
    </message>
    <message>
        <source>book.not-font</source>
        <extracomment>this is not a TrueType or OpenType font</extracomment>
        <translation>ce n’est pas une police TrueType ou OpenType</translation>
    </message>
    <message>
        <source>book.not-picture</source>
        <extracomment>this is not an SVG, PNG or JPEG picture</extracomment>
        <translation>ce n’est pas une image SVG, PNG ou JPEG</translation>
    </message>
    <message>
        <source>book.number</source>
        <extracomment>must be from 0 to %1</extracomment>
        <translation>doit aller de 0 à %1</translation>
    </message>
    <message>
        <source>book.other-glyph</source>
        <extracomment>the font %1 lacks %2, so another font stands in</extracomment>
        <translation>il manque %2 à la police %1&#xa0;: une autre la remplace</translation>
    </message>
    <message>
        <source>book.overfull</source>
        <extracomment>these mazes need %1 pages, not %2</extracomment>
        <translation>ces labyrinthes demandent %1 pages, et non %2</translation>
    </message>
    <message>
        <source>book.page-range</source>
        <extracomment>a book with %1 mazes a page has from %2 to %3 pages, not %4</extracomment>
        <translation>un livre à %1 labyrinthes par page compte de %2 à %3 pages, et non %4</translation>
    </message>
    <message>
        <source>book.paper-unit</source>
        <extracomment>%1; for inches, write %2in</extracomment>
        <translation>%1&#xa0;; pour des pouces, écrivez %2in</translation>
    </message>
    <message>
        <source>book.routeless</source>
        <extracomment>mazes that have no route are left out: %1</extracomment>
        <translation>les labyrinthes sans chemin sont écartés&#xa0;: %1</translation>
    </message>
    <message>
        <source>book.theme-font</source>
        <extracomment>the theme&apos;s font %1 is not installed, so another stands in</extracomment>
        <translation>la police %1 du thème n’est pas installée&#xa0;: une autre la remplace</translation>
    </message>
    <message>
        <source>book.thin-chapters</source>
        <extracomment>%1 chapters need at least %2 mazes, not %3</extracomment>
        <translation>%1 chapitres demandent au moins %2 labyrinthes, et non %3</translation>
    </message>
    <message>
        <source>book.unknown-paper</source>
        <extracomment>unknown paper %1; choose from a4, a5, letter, or give WxH in millimetres, or inches as 6x9in</extracomment>
        <translation>papier %1 inconnu&#xa0;; choisissez a4, a5, letter, ou donnez LxH en millimètres, ou en pouces comme 6x9in</translation>
    </message>
    <message>
        <source>book.whole-number</source>
        <extracomment>%1 is not a whole number from 1 to %2</extracomment>
        <translation>%1 n’est pas un entier de 1 à %2</translation>
    </message>
    <message>
        <source>kdp.cream</source>
        <extracomment>KDP prints colour only on white paper; choose white paper, or black ink</extracomment>
        <translation>KDP n’imprime en couleur que sur papier blanc&#xa0;; choisissez le papier blanc, ou l’encre noire</translation>
    </message>
    <message>
        <source>kdp.pages</source>
        <extracomment>KDP binds from %1 to %2 pages of %3 on this paper, not %4; the nearest size is %5 pages</extracomment>
        <translation>KDP relie de %1 à %2 pages de %3 sur ce papier, et non %4&#xa0;; la taille la plus proche est de %5 pages</translation>
    </message>
    <message>
        <source>kdp.trim</source>
        <extracomment>KDP prints pages from 4 to 8.5 inches wide and from 6 to 11.69 inches high, not %1; the nearest size is %2</extracomment>
        <translation>KDP imprime des pages larges de 4 à 8,5 pouces et hautes de 6 à 11,69 pouces, et non %1&#xa0;; le format le plus proche est %2</translation>
    </message>
    <message>
        <source>box.ajar</source>
        <extracomment>the box stands %1 mm open with the pin at the end of the maze: put the start and the goal on opposite rims</extracomment>
        <translation>la boîte reste ouverte de %1 mm quand l’ergot est au bout du labyrinthe&#xa0;: placez le départ et l’arrivée sur des bords opposés</translation>
    </message>
    <message>
        <source>box.no-exit</source>
        <extracomment>the sleeve&apos;s pin needs a way out: put the goal on one rim of the cylinder, and the start on the other</extracomment>
        <translation>l’ergot du fourreau doit pouvoir sortir&#xa0;: placez l’arrivée sur un bord du cylindre, et le départ sur l’autre</translation>
    </message>
    <message>
        <source>box.no-route</source>
        <extracomment>the box could never be opened, since no route leads from the start to a goal</extracomment>
        <translation>la boîte ne pourrait jamais s’ouvrir, car aucun chemin ne mène du départ à une arrivée</translation>
    </message>
    <message>
        <source>print.box</source>
        <extracomment>The drum and its sleeve make a box that is %1 mm across and %2 mm high, and %3 mm across inside. Its pin of %4 mm has %5 mm of clearance</extracomment>
        <translation>Le tambour et son fourreau font une boîte de %1 mm de diamètre et %2 mm de haut, pour %3 mm à l’intérieur. Son ergot de %4 mm a %5 mm de jeu</translation>
    </message>
    <message>
        <source>print.cube</source>
        <extracomment>Six numbered faces and six covers are glued into a cube of %1 mm, round a marble of %2 mm</extracomment>
        <translation>Six faces numérotées et six couvercles se collent en un cube de %1 mm, autour d’une bille de %2 mm</translation>
    </message>
    <message>
        <source>print.flat-option</source>
        <extracomment>%1 cannot be made with this setting of %2 (--%3), which is only for flat boards</extracomment>
        <translation>%1 ne peut pas être fabriqué avec ce réglage de %2 (--%3), réservé aux plateaux plats</translation>
    </message>
    <message>
        <source>print.items-left-out</source>
        <extracomment>holes and other items that this shape cannot have are left out: %1</extracomment>
        <translation>les trous et les autres objets que cette forme ne peut pas avoir sont omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>print.large-piece</source>
        <extracomment>a piece of %1 is larger than the bed, %2: use a smaller marble, or fewer cells</extracomment>
        <translation>une pièce de %1 dépasse le lit d’impression, de %2&#xa0;: prenez une bille plus petite, ou moins de cases</translation>
    </message>
    <message>
        <source>print.marks-left-out</source>
        <extracomment>the marks on the floor are left out, since only a flat board has them</extracomment>
        <translation>les marques au sol sont omises, car seul un plateau plat les porte</translation>
    </message>
    <message>
        <source>print.pieces-apart</source>
        <extracomment>the pieces do not fit the bed together: separate them in the slicer, and print them in turn</extracomment>
        <translation>les pièces ne tiennent pas ensemble sur le lit d’impression&#xa0;: séparez-les dans le trancheur, et imprimez-les tour à tour</translation>
    </message>
    <message>
        <source>print.screwed-lid</source>
        <extracomment>%1, and its lid takes screws of %2 mm</extracomment>
        <translation>%1, et son couvercle se fixe par des vis de %2 mm</translation>
    </message>
    <message>
        <source>print.trays</source>
        <extracomment>%1 numbered trays and a lid stack to %2, for a marble of %3 mm, and take %4 screws of %5 x %6 mm. Turn the toy over to take a lift</extracomment>
        <translation>%1 plateaux numérotés et un couvercle s’empilent en %2, pour une bille de %3 mm, et se fixent par %4 vis de %5 x %6 mm. Retournez le jouet pour prendre un ascenseur</translation>
    </message>
    <message>
        <source>solid.piece</source>
        <extracomment>the piece %1 would not be one sound solid</extracomment>
        <translation>la pièce %1 ne serait pas un solide sain d’un seul tenant</translation>
    </message>
    <message>
        <source>solid.small-cube</source>
        <extracomment>a cube of %1 mm is too small for plates that are %2 mm thick: use larger cells</extracomment>
        <translation>un cube de %1 mm est trop petit pour des plaques de %2 mm d’épaisseur&#xa0;: agrandissez les cases</translation>
    </message>
    <message>
        <source>solid.thin-drum</source>
        <extracomment>a drum that is %1 mm across is too thin to be hollow: use larger cells</extracomment>
        <translation>un tambour de %1 mm de diamètre est trop fin pour être creux&#xa0;: agrandissez les cases</translation>
    </message>
    <message>
        <source>solid.too-many-cells</source>
        <extracomment>as a solid, %1 has at most %2 cells, and this level has %3</extracomment>
        <translation>en solide, %1 a au plus %2 cases, et ce niveau en a %3</translation>
    </message>
    <message>
        <source>check.stray-open-edge</source>
        <extracomment>An open edge is not the middle of an outer wall or a rail: %1</extracomment>
        <translation>Un bord ouvert n’est pas au milieu d’un mur extérieur ou d’un parapet&#xa0;: %1</translation>
    </message>
    <message>
        <source>format.no-open-edges</source>
        <extracomment>the format %1 does not keep this level&apos;s open edges</extracomment>
        <translation>le format %1 ne conserve pas les bords ouverts de ce niveau</translation>
    </message>
    <message>
        <source>format.no-relief</source>
        <extracomment>the format %1 leaves out this level&apos;s relief</extracomment>
        <translation>le format %1 omet le relief de ce niveau</translation>
    </message>
    <message>
        <source>level.too-many-open-edges</source>
        <extracomment>a level has at most %1 open edges</extracomment>
        <translation>un niveau compte au plus %1 bords ouverts</translation>
    </message>
    <message>
        <source>crossing.board</source>
        <extracomment>a crossing needs a flat board with straight cells and no free walls</extracomment>
        <translation>un pont demande un plateau plat, aux cases droites et sans murs libres</translation>
    </message>
    <message>
        <source>crossing.loop</source>
        <extracomment>a crossing here would make a loop with the other crossings</extracomment>
        <translation>un pont ici ferait une boucle avec les autres ponts</translation>
    </message>
    <message>
        <source>crossing.no-room</source>
        <extracomment>no crossing fits here: it needs five squares or hexagons in a line, clear of other bridges</extracomment>
        <translation>aucun pont ne tient ici&#xa0;: il faut cinq carrés ou hexagones alignés, à l’écart des autres ponts</translation>
    </message>
    <message>
        <source>crossing.shuts-in</source>
        <extracomment>the ramps of a crossing here would shut some cells in</extracomment>
        <translation>les rampes d’un pont ici enfermeraient des cases</translation>
    </message>
    <message>
        <source>draft.outline-not-flat</source>
        <extracomment>only a flat board can be given another outline</extracomment>
        <translation>seul un plateau plat peut recevoir un autre contour</translation>
    </message>
    <message>
        <source>link.drops-lifted</source>
        <extracomment>drops that became lifts, so that the marble is never stranded: %1</extracomment>
        <translation>trappes devenues des ascenseurs, pour que la bille ne reste jamais bloquée&#xa0;: %1</translation>
    </message>
    <message>
        <source>link.in-passage</source>
        <extracomment>this drop is not in a dead end, and the marble may not be able to roll past it</extracomment>
        <translation>cette trappe n’est pas dans une impasse, et la bille risque de ne pas pouvoir la contourner</translation>
    </message>
    <message>
        <source>link.nothing-below</source>
        <extracomment>there is no floor below this place</extracomment>
        <translation>il n’y a pas d’étage sous cet endroit</translation>
    </message>
    <message>
        <source>link.taken</source>
        <extracomment>another drop or lift already ends right above or below this place</extracomment>
        <translation>une autre trappe ou un autre ascenseur aboutit déjà juste au-dessus ou au-dessous</translation>
    </message>
    <message>
        <source>path.on-link</source>
        <extracomment>the path must go through the drop or the lift in %1, and on from there</extracomment>
        <translation>le chemin doit prendre la trappe ou l’ascenseur (%1), puis continuer</translation>
    </message>
    <message>
        <source>reshape.sheets-parted</source>
        <extracomment>that size would cut the maze in two: move or remove a lift or a bridge first</extracomment>
        <translation>cette taille couperait le labyrinthe en deux&#xa0;: déplacez ou retirez d’abord un ascenseur ou un pont</translation>
    </message>
    <message>
        <source>book.either</source>
        <extracomment>%1, or %2</extracomment>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>book.fewer-mazes</source>
        <extracomment>put fewer mazes on a page</extracomment>
        <translation>mettez moins de labyrinthes par page</translation>
    </message>
    <message>
        <source>book.fewer-solutions</source>
        <extracomment>put fewer solutions on a page</extracomment>
        <translation>mettez moins de solutions par page</translation>
    </message>
    <message>
        <source>book.nearest-size</source>
        <extracomment>the nearest size is %1</extracomment>
        <translation>la taille la plus proche est %1</translation>
    </message>
    <message>
        <source>book.no-mechanisms</source>
        <extracomment>mechanisms and pearls are not drawn, so maze %1 may solve otherwise on paper</extracomment>
        <translation>les mécanismes et les perles ne sont pas dessinés&#xa0;: sur papier, le labyrinthe %1 peut donc se résoudre autrement</translation>
    </message>
    <message>
        <source>book.no-relief</source>
        <extracomment>a book leaves out the relief of maze %1</extracomment>
        <translation>un livre omet le relief du labyrinthe %1</translation>
    </message>
    <message>
        <source>book.page-range-single</source>
        <extracomment>a book with 1 maze a page has from %1 to %2 pages, not %3</extracomment>
        <translation>un livre à 1 labyrinthe par page compte de %1 à %2 pages, et non %3</translation>
    </message>
    <message>
        <source>book.spine-author</source>
        <extracomment>the author&apos;s name is too long for the spine, and is cut short there</extracomment>
        <translation>le nom de l’auteur est trop long pour le dos, où il est tronqué</translation>
    </message>
    <message>
        <source>book.spine-title</source>
        <extracomment>the title is too long for the spine, and is cut short there</extracomment>
        <translation>le titre est trop long pour le dos, où il est tronqué</translation>
    </message>
    <message>
        <source>book.tiny-page</source>
        <extracomment>no maze fits on a page of this size, with its margins</extracomment>
        <translation>aucun labyrinthe ne tient sur une page de ce format, marges comprises</translation>
    </message>
    <message>
        <source>book.too-fine-alone</source>
        <extracomment>maze %1 is too fine for a pencil: choose a smaller maze or larger paper</extracomment>
        <translation>le labyrinthe %1 est trop fin pour un crayon&#xa0;: choisissez un labyrinthe plus petit ou un papier plus grand</translation>
    </message>
    <message>
        <source>kdp.blot</source>
        <extracomment>KDP prints no line thinner than 0.75 points, which would blot maze %1 or its solution</extracomment>
        <translation>KDP n’imprime aucun trait de moins de 0,75 point, ce qui empâterait le labyrinthe %1 ou sa solution</translation>
    </message>
    <message>
        <source>scatter.no-locks</source>
        <extracomment>No lock was placed: locks need a maze of cells on one floor, with side passages for their switches</extracomment>
        <translation>Aucun verrou n’a été placé&#xa0;: il faut un labyrinthe de cellules sur un seul étage, avec des couloirs latéraux pour les interrupteurs</translation>
    </message>
    <message>
        <source>box.edges-walled</source>
        <extracomment>open edges keep their walls, since the box&apos;s pin would leave its groove there: %1</extracomment>
        <translation>des bords ouverts gardent leur mur, car l’ergot de la boîte y sortirait de sa rainure&#xa0;: %1</translation>
    </message>
    <message>
        <source>print.rails-kept</source>
        <extracomment>open edges between two bridges keep their rails, since the marble would roll from one bridge onto the other: %1</extracomment>
        <translation>des bords ouverts entre deux ponts gardent leur parapet, car la bille roulerait d’un pont sur l’autre&#xa0;: %1</translation>
    </message>
    <message>
        <source>solid.deep-relief</source>
        <extracomment>a drum that is %1 mm across has no room for relief that is %2 mm deep</extracomment>
        <translation>un tambour de %1&#xa0;mm de diamètre n’a pas la place pour un relief de %2&#xa0;mm de profondeur</translation>
    </message>
    <message>
        <source>svg.not-flat</source>
        <extracomment>this is a drawing of %1, and a drawing is read only as one flat board: open its .roulis file instead</extracomment>
        <translation>ce dessin représente %1, et un dessin n’est lu que comme un seul plateau plat&#xa0;: ouvrez plutôt son fichier .roulis</translation>
    </message>
    <message>
        <source>client.flood</source>
        <extracomment>it sends levels faster than they can be read</extracomment>
        <translation>il envoie les niveaux plus vite qu’ils ne peuvent être lus</translation>
    </message>
</context>
<context>
    <name>roulis::AnalysisPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>How hard the route is to find</source>
        <translation>À quel point le chemin est difficile à trouver</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Cells on the board</source>
        <translation>Nombre de cases du plateau</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>Cells with one door</source>
        <translation>Cases à une seule porte</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The time allowed in play</source>
        <translation>Temps imparti en jeu</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Carrefours</translation>
    </message>
    <message>
        <source>Cells with three or more doors</source>
        <translation>Cases à trois portes ou plus</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>Doors that could be closed without cutting any cell off</source>
        <translation>Portes que l’on pourrait fermer sans isoler aucune case</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Isolées</translation>
    </message>
    <message>
        <source>Cells that cannot be reached from the start</source>
        <translation>Cases inaccessibles depuis le départ</translation>
    </message>
    <message>
        <source>Doors on the shortest route, or among free walls its length</source>
        <translation>Nombre de portes sur le chemin le plus court, ou sa longueur parmi des murs libres</translation>
    </message>
</context>
<context>
    <name>roulis::Arcade</name>
    <message>
        <source>The campaign cannot be opened.</source>
        <translation>Impossible d’ouvrir la campagne.</translation>
    </message>
    <message>
        <source>Opening the campaign…</source>
        <translation>Ouverture de la campagne…</translation>
    </message>
    <message>
        <source>The pack cannot be played.</source>
        <translation>Impossible de jouer ce recueil.</translation>
    </message>
    <message>
        <source>It has no levels.</source>
        <translation>Il ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Share Code</source>
        <translation>Code de partage</translation>
    </message>
    <message>
        <source>Type or paste the code. Case, spaces and dashes do not matter.</source>
        <translation>Saisissez ou collez le code. La casse, les espaces et les tirets sont ignorés.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>This level has no share code. Send its file instead.</source>
        <translation>Ce niveau n’a pas de code de partage. Envoyez plutôt son fichier.</translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation>Création du code…</translation>
    </message>
    <message>
        <source>It is on the clipboard. Anyone who enters it gets this maze.</source>
        <translation>Il est dans le presse-papiers. Quiconque le saisit obtient ce labyrinthe.</translation>
    </message>
    <message>
        <source>Setting up the replay…</source>
        <translation>Préparation de l’enregistrement…</translation>
    </message>
    <message>
        <source>Ghost race</source>
        <translation>Contre un fantôme</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>run</source>
        <translation>partie</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
</context>
<context>
    <name>roulis::Autosave</name>
    <message>
        <source>No spare copy of your unsaved work can be kept: %1</source>
        <translation>Impossible de garder une copie de secours de votre travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Roulis was stopped with unsaved changes to “%1”. A copy from %2 was kept.</source>
        <translation>Roulis s’est arrêté alors que «&#xa0;%1&#xa0;» avait des modifications non enregistrées. Une copie datée de %2 a été conservée.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Récupération…</translation>
    </message>
    <message>
        <source>The copy cannot be opened.</source>
        <translation>Impossible d’ouvrir la copie.</translation>
    </message>
</context>
<context>
    <name>roulis::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>The board cannot be drawn.</source>
        <translation>Impossible de dessiner le plateau.</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualité</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatique</translation>
    </message>
    <message>
        <source>The best picture that keeps play smooth</source>
        <translation>La plus belle image qui laisse le jeu fluide</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Basse</translation>
    </message>
    <message>
        <source>For a machine with no graphics card</source>
        <translation>Pour une machine sans carte graphique</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Moyenne</translation>
    </message>
    <message>
        <source>Moving shadows, reflections and coloured lights</source>
        <translation>Ombres mobiles, reflets et lumières colorées</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>&amp;Haute</translation>
    </message>
    <message>
        <source>Adds bloom, smooth edges and living ripples</source>
        <translation>Ajoute les halos, le lissage des contours et un clapot animé</translation>
    </message>
</context>
<context>
    <name>roulis::BookDialog</name>
    <message>
        <source>Puzzle Book</source>
        <translation>Livre de labyrinthes</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>&amp;Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>Choose some levels or a pack</source>
        <translation>choisissez des niveaux ou un recueil</translation>
    </message>
    <message>
        <source>The book has %1 pages of %2, with the solutions from page %3</source>
        <translation>Le livre compte %1 pages de %2, avec les solutions à partir de la page %3</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Save &amp;Project…</source>
        <translation>Enregistrer le &amp;projet…</translation>
    </message>
    <message>
        <source>What is shown and saved</source>
        <translation>Ce qui est affiché et enregistré</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>Les pages</translation>
    </message>
    <message>
        <source>The cover</source>
        <translation>La couverture</translation>
    </message>
    <message>
        <source>The cover is %1 with its bleed, and its spine is %L2 mm wide</source>
        <translation>La couverture mesure %1 avec son fond perdu, et son dos %L2 mm</translation>
    </message>
    <message>
        <source>-cover</source>
        <translation>-couverture</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>Book projects</source>
        <translation>Projets de livre</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>The project was not opened.</source>
        <translation>Le projet n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>Le projet n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>The book has no mazes yet.</source>
        <translation>Le livre n’a pas encore de labyrinthes.</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>The project was saved.</source>
        <translation>Projet enregistré.</translation>
    </message>
    <message>
        <source>You have rearranged the book. Save it as a project?</source>
        <translation>Vous avez réorganisé le livre. L’enregistrer comme projet&#xa0;?</translation>
    </message>
    <message>
        <source>The cover was saved.</source>
        <translation>Couverture enregistrée.</translation>
    </message>
    <message>
        <source>The pages were saved.</source>
        <translation>Pages enregistrées.</translation>
    </message>
</context>
<context>
    <name>roulis::BookOptionsForm</name>
    <message>
        <source>The usual words</source>
        <translation>Le texte habituel</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>The theme’s</source>
        <translation>Selon le thème</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Polices</translation>
    </message>
    <message>
        <source>Another size, in millimetres</source>
        <translation>Autre, en millimètres</translation>
    </message>
    <message>
        <source>Another size, in inches</source>
        <translation>Autre, en pouces</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Largeur de la page</translation>
    </message>
    <message>
        <source>Page height</source>
        <translation>Hauteur de la page</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>An installed font…</source>
        <translation>Une police installée…</translation>
    </message>
</context>
<context>
    <name>roulis::BookOutline</name>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Chapters and mazes</source>
        <translation>Chapitres et labyrinthes</translation>
    </message>
    <message>
        <source>Double-click a chapter to rename it. Alt+Up and Alt+Down move what is selected</source>
        <translation>Double-cliquez sur un chapitre pour le renommer. Alt+Haut et Alt+Bas déplacent la sélection</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinthe %1</translation>
    </message>
</context>
<context>
    <name>roulis::CarveTool</name>
    <message>
        <source>build walls</source>
        <translation>la construction de murs</translation>
    </message>
    <message>
        <source>carve</source>
        <translation>le creusement</translation>
    </message>
</context>
<context>
    <name>roulis::ControlNames</name>
    <message>
        <source>the left stick</source>
        <translation>le stick gauche</translation>
    </message>
    <message>
        <source>the stick up</source>
        <translation>le stick en haut</translation>
    </message>
    <message>
        <source>the stick down</source>
        <translation>le stick en bas</translation>
    </message>
    <message>
        <source>RB</source>
        <comment>a gamepad&apos;s right shoulder button</comment>
        <translation>RB</translation>
    </message>
    <message>
        <source>the right stick</source>
        <translation>le stick droit</translation>
    </message>
    <message>
        <source>LB</source>
        <comment>a gamepad&apos;s left shoulder button</comment>
        <translation>LB</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a gamepad&apos;s button</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>the pointer high</source>
        <translation>le pointeur en haut</translation>
    </message>
    <message>
        <source>the pointer low</source>
        <translation>le pointeur en bas</translation>
    </message>
    <message>
        <source>the mouse</source>
        <translation>la souris</translation>
    </message>
    <message>
        <source>the arrow keys</source>
        <translation>les flèches</translation>
    </message>
    <message>
        <source>a click</source>
        <translation>un clic</translation>
    </message>
    <message>
        <source>a middle click</source>
        <translation>un clic du milieu</translation>
    </message>
    <message>
        <source>the pause menu</source>
        <translation>le menu de pause</translation>
    </message>
    <message>
        <source>the wheel</source>
        <translation>la molette</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Hop: %1</source>
        <translation>Saut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Look round: %1</source>
        <translation>Regarder&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rescue: %1</source>
        <translation>Secours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pause: %1</source>
        <translation>Pause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Menu: %1</source>
        <translation>Menu&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::CrossingTool</name>
    <message>
        <source>remove a crossing</source>
        <translation>le retrait d’un pont</translation>
    </message>
    <message>
        <source>add a crossing</source>
        <translation>l’ajout d’un pont</translation>
    </message>
</context>
<context>
    <name>roulis::DifficultySearch</name>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Least difficulty</source>
        <translation>Difficulté minimale</translation>
    </message>
    <message>
        <source>Most difficulty</source>
        <translation>Difficulté maximale</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Difficulté&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::DiskCopy</name>
    <message>
        <source>Something else has changed “%1” on the disk. Saving over it would lose that change.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié sur le disque par un autre programme. L’écraser ferait perdre cette modification.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
</context>
<context>
    <name>roulis::DrawPanel</name>
    <message>
        <source>Print on the floor</source>
        <translation>Imprimer au sol</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Guide line</source>
        <translation>Ligne guide</translation>
    </message>
    <message>
        <source>Board’s outline</source>
        <translation>Contour du plateau</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Dessine</translation>
    </message>
    <message>
        <source>What a line, an arc, a box, a circle or a freehand stroke becomes</source>
        <translation>Ce que devient une ligne, un arc, un rectangle, un cercle ou un trait à main levée</translation>
    </message>
    <message>
        <source>Thicker by</source>
        <translation>Épaissi de</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche-droite</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut-bas</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Deux miroirs</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Rotations</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Repeats walls, items and erasing about the middle of the board</source>
        <translation>Répète les murs, les objets et les coups de gomme autour du centre du plateau</translation>
    </message>
    <message>
        <source>Snap, unless Ctrl is held</source>
        <translation>Aimanter, sauf avec Ctrl</translation>
    </message>
    <message>
        <source>To walls and their ends</source>
        <translation>Aux murs et à leurs bouts</translation>
    </message>
    <message>
        <source>To angles of %1°</source>
        <translation>Aux angles de %1°</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>À la grille</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Maille</translation>
    </message>
    <message>
        <source>Trace over a picture</source>
        <translation>Décalquer une image</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Picture to Trace</source>
        <translation>Image à décalquer</translation>
    </message>
</context>
<context>
    <name>roulis::DrawingTool</name>
    <message>
        <source>draw a wall</source>
        <translation>le tracé d’un mur</translation>
    </message>
    <message>
        <source>draw the guide line</source>
        <translation>le tracé de la ligne guide</translation>
    </message>
    <message>
        <source>paint the floor</source>
        <translation>la peinture du sol</translation>
    </message>
    <message>
        <source>draw the outline</source>
        <translation>le tracé du contour</translation>
    </message>
</context>
<context>
    <name>roulis::Editor</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Cadrer</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Montrer tout le plateau</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>Vue de &amp;dessus</translation>
    </message>
    <message>
        <source>Look straight down</source>
        <translation>Regarder à la verticale</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Solution</translation>
    </message>
    <message>
        <source>Show the shortest route</source>
        <translation>Montrer le chemin le plus court</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Carte de c&amp;haleur</translation>
    </message>
    <message>
        <source>Darken cells by their distance from the start</source>
        <translation>Assombrir les cases selon leur distance au départ</translation>
    </message>
    <message>
        <source>&amp;Dead Ends</source>
        <translation>&amp;Impasses</translation>
    </message>
    <message>
        <source>Mark dead ends, junctions, loops, and cells that are cut off</source>
        <translation>Marquer les impasses, les carrefours, les boucles et les cases isolées</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>P&amp;review</source>
        <translation>&amp;Aperçu</translation>
    </message>
    <message>
        <source>Roll the marble while you edit</source>
        <translation>Faire rouler la bille pendant l’édition</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>Retour au départ</translation>
    </message>
    <message>
        <source>clear the board</source>
        <translation>l’effacement du plateau</translation>
    </message>
    <message>
        <source>&amp;Blank Board</source>
        <translation>Plateau &amp;vierge</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vierge</translation>
    </message>
    <message>
        <source>With &amp;No Walls</source>
        <translation>&amp;Sans aucun mur</translation>
    </message>
    <message>
        <source>With &amp;Every Wall</source>
        <translation>Avec &amp;tous les murs</translation>
    </message>
    <message>
        <source>&amp;Animate the Generator</source>
        <translation>Animer le &amp;générateur</translation>
    </message>
    <message>
        <source>Watch the algorithm make this maze</source>
        <translation>Regarder l’algorithme construire ce labyrinthe</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animer</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Pick from the neighbouring seeds by eye</source>
        <translation>Choisir à vue parmi les graines voisines</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Décors</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiance</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>Panneau précéde&amp;nt</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>Panneau s&amp;uivant</translation>
    </message>
    <message>
        <source>Tilt with the pointer or the arrow keys. Move a slider while the marble rolls, and feel the change.</source>
        <translation>Inclinez avec le pointeur ou les flèches. Déplacez un curseur pendant que la bille roule, et sentez la différence.</translation>
    </message>
    <message>
        <source>Arrows move the pen, finely with Ctrl. Enter clicks. Space puts the pen down to draw, and lifts it. Esc puts it away.</source>
        <translation>Flèches&#xa0;: le crayon (Ctrl&#xa0;: finement). Entrée clique, Espace pose ou lève, Échap range.</translation>
    </message>
    <message>
        <source>Point with the &amp;Keyboard</source>
        <translation>Pointer au &amp;clavier</translation>
    </message>
    <message>
        <source>Drawing Tools</source>
        <translation>Outils de dessin</translation>
    </message>
    <message>
        <source>To &amp;Draw On…</source>
        <translation>À &amp;dessiner…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Drag to turn the board, or use the arrows. With any other tool, use the right button.</source>
        <translation>Glissez pour tourner le plateau, ou utilisez les flèches. Avec un autre outil, prenez le bouton droit.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;More Tools</source>
        <translation>&amp;Plus d’outils</translation>
    </message>
</context>
<context>
    <name>roulis::EditorMode</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>With a tool in hand, press Enter to work it from the keyboard.</source>
        <translation>Un outil en main, appuyez sur Entrée pour le manier au clavier.</translation>
    </message>
</context>
<context>
    <name>roulis::EffectGauge</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Floor · goal below</source>
        <translation>Étage · arrivée ↓</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Étage</translation>
    </message>
    <message>
        <source>Floor · goal above</source>
        <translation>Étage · arrivée ↑</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>Perles</translation>
    </message>
</context>
<context>
    <name>roulis::EraserTool</name>
    <message>
        <source>erase</source>
        <translation>le coup de gomme</translation>
    </message>
</context>
<context>
    <name>roulis::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>3D printer</source>
        <translation>Impression 3D</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
</context>
<context>
    <name>roulis::ExportOptionsForm</name>
    <message>
        <source>%1 width</source>
        <translation>%1, largeur</translation>
    </message>
    <message>
        <source>%1 depth</source>
        <translation>%1, profondeur</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Plus de réglages</translation>
    </message>
</context>
<context>
    <name>roulis::FigureTool</name>
    <message>
        <source>radius %1</source>
        <translation>rayon %1</translation>
    </message>
    <message>
        <source>Type a length of at most %L1, such as 2.5. For an angle too, type 2.5&lt;30.</source>
        <translation>Tapez une longueur d’au plus %L1, comme 2,5. Pour donner aussi un angle, tapez 2,5&lt;30.</translation>
    </message>
</context>
<context>
    <name>roulis::FileActions</name>
    <message>
        <source>Mazes (%1)</source>
        <translation>Labyrinthes (%1)</translation>
    </message>
    <message>
        <source>Level packs and replays (*.roulispack *.replay)</source>
        <translation>Recueils de niveaux et enregistrements (*.roulispack *.replay)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Start on a new maze</source>
        <translation>Commencer un nouveau labyrinthe</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open or import a maze</source>
        <translation>Ouvrir ou importer un labyrinthe</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Enregistrer le niveau</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Write the maze in another format</source>
        <translation>Écrire le labyrinthe dans un autre format</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation>&amp;Livre de labyrinthes…</translation>
    </message>
    <message>
        <source>Make a PDF of many mazes, with solutions</source>
        <translation>Créer un PDF de nombreux labyrinthes, avec leurs solutions</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Finishing the last edit…</source>
        <translation>Fin de la dernière modification…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>Le niveau n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>-book</source>
        <translation>-livre</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>labyrinthe</translation>
    </message>
    <message>
        <source>Open from the &amp;Clipboard</source>
        <translation>Ouvrir depuis le &amp;presse-papiers</translation>
    </message>
    <message>
        <source>Read a maze from a picture or a text that you have copied</source>
        <translation>Lire un labyrinthe dans une image ou un texte que vous avez copié</translation>
    </message>
    <message>
        <source>No maze can be read from that.</source>
        <translation>Impossible d’y lire un labyrinthe.</translation>
    </message>
    <message>
        <source>There is no picture and no text in it.</source>
        <translation>Il n’y a là ni image ni texte.</translation>
    </message>
    <message>
        <source>Reading the maze…</source>
        <translation>Lecture du labyrinthe…</translation>
    </message>
    <message>
        <source>Pasted maze</source>
        <translation>Labyrinthe collé</translation>
    </message>
</context>
<context>
    <name>roulis::GalleryPanel</name>
    <message>
        <source>Neighbouring seeds</source>
        <translation>Graines voisines</translation>
    </message>
    <message>
        <source>Earlier Seeds</source>
        <translation>Graines précédentes</translation>
    </message>
    <message>
        <source>Later Seeds</source>
        <translation>Graines suivantes</translation>
    </message>
    <message>
        <source>Seed %1
…</source>
        <translation>Graine %1
…</translation>
    </message>
    <message>
        <source>Seed %1
difficulty %L2</source>
        <translation>Graine %1
difficulté %L2</translation>
    </message>
</context>
<context>
    <name>roulis::GeneratorShow</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Recording the generator…</source>
        <translation>Enregistrement du générateur…</translation>
    </message>
    <message>
        <source>the board is cleared, and walls will grow</source>
        <translation>le plateau est vidé, et des murs vont pousser</translation>
    </message>
    <message>
        <source>the first cell is chosen</source>
        <translation>la première case est choisie</translation>
    </message>
    <message>
        <source>a new walk begins</source>
        <translation>une nouvelle marche commence</translation>
    </message>
    <message>
        <source>the walk takes a random step</source>
        <translation>la marche fait un pas au hasard</translation>
    </message>
    <message>
        <source>the walk meets itself, and erases its loop</source>
        <translation>la marche se recoupe, et efface sa boucle</translation>
    </message>
    <message>
        <source>the walker moves on</source>
        <translation>le marcheur poursuit sa route</translation>
    </message>
    <message>
        <source>a door opens</source>
        <translation>une porte s’ouvre</translation>
    </message>
    <message>
        <source>a wall is built</source>
        <translation>un mur se dresse</translation>
    </message>
    <message>
        <source>Finished, in %L1 steps.</source>
        <translation>Terminé, en %L1 pas.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Pas %L1 sur %L2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>roulis::GoalMarker</name>
    <message>
        <source>Jetty</source>
        <translation>Ponton</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Rivage</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Radeau</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Windward</source>
        <translation>Au vent</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sentier</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fanion</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Round the shallows</source>
        <translation>Contournez les hauts-fonds</translation>
    </message>
    <message>
        <source>%1 · %L2 m</source>
        <translation>%1 · %L2 m</translation>
    </message>
</context>
<context>
    <name>roulis::GoalTool</name>
    <message>
        <source>erase goals</source>
        <translation>l’effacement d’arrivées</translation>
    </message>
    <message>
        <source>paint goals</source>
        <translation>l’ajout d’arrivées</translation>
    </message>
    <message>
        <source>move a goal</source>
        <translation>le déplacement d’une arrivée</translation>
    </message>
</context>
<context>
    <name>roulis::HomeScreen</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Tilt the board, and beat the clock</source>
        <translation>Inclinez le plateau, et battez le chrono</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Make a maze to play, print or cut</source>
        <translation>Un labyrinthe à jouer, imprimer ou découper</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Daily maze</source>
        <translation>Labyrinthe du jour</translation>
    </message>
    <message>
        <source>Enter a share code…</source>
        <translation>Saisir un code…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Marble mazes on a tilting board</source>
        <translation>Des labyrinthes à bille sur plateau inclinable</translation>
    </message>
    <message>
        <source>Host a race</source>
        <translation>Créer une course</translation>
    </message>
    <message>
        <source>Join a race…</source>
        <translation>Rejoindre…</translation>
    </message>
    <message>
        <source>The open sea</source>
        <translation>La haute mer</translation>
    </message>
    <message>
        <source>Sail a raft, and light five lighthouses</source>
        <translation>Naviguez en radeau et allumez cinq phares</translation>
    </message>
    <message>
        <source>60 holes</source>
        <translation>60 trous</translation>
    </message>
    <message>
        <source>Daily streak: %L1</source>
        <translation>Jours de suite&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Endless: %L1</source>
        <translation>Sans fin&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>roulis::HostSeaDialog</name>
    <message>
        <source>Host a Crew</source>
        <translation>Réunir un équipage</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Up to eight can come and go, and bots give up their seats to people. The game is not saved when you stop hosting. Traffic is not encrypted.</source>
        <translation>Jusqu’à huit joueurs vont et viennent, et les robots leur cèdent la place. La partie n’est pas sauvegardée quand vous y mettez fin. Les échanges ne sont pas chiffrés.</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Let &amp;other computers join</source>
        <translation>Accepter d’&amp;autres ordinateurs</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>&amp;Robots</translation>
    </message>
    <message>
        <source>A seed is a whole number.</source>
        <translation>Une graine est un nombre entier.</translation>
    </message>
</context>
<context>
    <name>roulis::Hud</name>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Retour au départ</translation>
    </message>
    <message>
        <source>Back to the checkpoint</source>
        <translation>Retour à la balise</translation>
    </message>
    <message>
        <source>Aground! Steer for deep water</source>
        <translation>Échoué&#xa0;! Regagnez les eaux profondes</translation>
    </message>
    <message>
        <source>The goal is open</source>
        <translation>L’arrivée est ouverte</translation>
    </message>
</context>
<context>
    <name>roulis::InviteDialog</name>
    <message>
        <source>Invite Others</source>
        <translation>Inviter d’autres joueurs</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Let &amp;other computers join</source>
        <translation>Accepter d’&amp;autres ordinateurs</translation>
    </message>
    <message>
        <source>Por&amp;t</source>
        <translation>Por&amp;t</translation>
    </message>
    <message>
        <source>Guests must be able to reach this UDP port. Traffic is not encrypted, so use a password that guards nothing else. Anyone who is already here stays.</source>
        <translation>Vos invités doivent pouvoir joindre ce port UDP. Les échanges ne sont pas chiffrés&#xa0;: choisissez un mot de passe qui ne protège rien d’autre. Les personnes déjà présentes restent.</translation>
    </message>
</context>
<context>
    <name>roulis::IslandChart</name>
    <message>
        <source>Chapter %1</source>
        <translation>Chapitre %1</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>Terminés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>To open it: %1</source>
        <translation>Pour l’ouvrir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::IslesChart</name>
    <message>
        <source>Chart</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Wind %L1 m/s</source>
        <translation>Vent %L1 m/s</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>roulis::ItemTool</name>
    <message>
        <source>Patrol</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>change an item</source>
        <translation>la modification d’un objet</translation>
    </message>
    <message>
        <source>shorten a patrol</source>
        <translation>le raccourcissement d’une ronde</translation>
    </message>
    <message>
        <source>A level has at most %L1 items.</source>
        <translation>Un niveau compte au plus %L1 objets.</translation>
    </message>
    <message>
        <source>place: %1</source>
        <translation>l’ajout de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>extend a patrol</source>
        <translation>l’allongement d’une ronde</translation>
    </message>
    <message>
        <source>move an item</source>
        <translation>le déplacement d’un objet</translation>
    </message>
    <message>
        <source>delete items</source>
        <translation>la suppression d’objets</translation>
    </message>
    <message>
        <source>paint the floor</source>
        <translation>la peinture du sol</translation>
    </message>
    <message>
        <source>copy an item</source>
        <translation>la duplication d’un objet</translation>
    </message>
    <message>
        <source>delete an item</source>
        <translation>la suppression d’un objet</translation>
    </message>
    <message>
        <source>number a hole</source>
        <translation>la numérotation d’un trou</translation>
    </message>
    <message>
        <source>Click to add points to the path that it follows; Shift-click removes one</source>
        <translation>Cliquez pour ajouter des points à son trajet&#xa0;; Maj-clic en retire un</translation>
    </message>
    <message>
        <source>Turn it; for a ramp or a cannon, you can also drag the ring where the marble lands</source>
        <translation>Tourner l’objet&#xa0;; pour un tremplin ou un canon, on peut aussi déplacer l’anneau où retombe la bille</translation>
    </message>
</context>
<context>
    <name>roulis::ItemsPanel</name>
    <message>
        <source>Selected: %1</source>
        <translation>Sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>To place: %1</source>
        <translation>À placer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Semer</translation>
    </message>
    <message>
        <source>Replace every item, with a new seed each time</source>
        <translation>Remplacer tous les objets, avec une nouvelle graine à chaque fois</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>remove all items</source>
        <translation>le retrait de tous les objets</translation>
    </message>
    <message>
        <source>From 0 for none to 1 for many</source>
        <translation>De 0 pour aucun à 1 pour beaucoup</translation>
    </message>
    <message>
        <source>scatter items</source>
        <translation>le semis d’objets</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Printed beside the hole, unless it is 0</source>
        <translation>Imprimé à côté du trou, sauf s’il vaut 0</translation>
    </message>
    <message>
        <source>Number the Holes</source>
        <translation>Numéroter les trous</translation>
    </message>
    <message>
        <source>Number every hole in the order in which the guide line passes it</source>
        <translation>Numéroter tous les trous dans l’ordre où la ligne guide les longe</translation>
    </message>
    <message>
        <source>number the holes</source>
        <translation>la numérotation des trous</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mécanismes</translation>
    </message>
    <message>
        <source>Show the switches, gates and other things that move</source>
        <translation>Afficher les boutons, les herses et les autres pièces mobiles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>roulis::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>roulis::JoinDialog</name>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Host, or host:port</source>
        <translation>Hôte, ou hôte:port</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>&amp;Salon</translation>
    </message>
    <message>
        <source>This server needs a password.</source>
        <translation>Ce serveur demande un mot de passe.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>Give a computer&apos;s name or its IPv4 address. A colon and a port from 1 to 65535 may follow.</source>
        <translation>Indiquez le nom d’un ordinateur ou son adresse IPv4, suivi au besoin d’un deux-points et d’un port de 1 à 65535.</translation>
    </message>
    <message>
        <source>Join a Race or a Crew</source>
        <translation>Rejoindre une course ou un équipage</translation>
    </message>
    <message>
        <source>The host finds the address in their lobby or their menu. Traffic is not encrypted.</source>
        <translation>L’hôte trouve l’adresse dans son salon ou son menu. Les échanges ne sont pas chiffrés.</translation>
    </message>
</context>
<context>
    <name>roulis::LatticeTool</name>
    <message>
        <source>This works on a maze’s cells, and this board has none.</source>
        <translation>Ceci agit sur les cases d’un labyrinthe, et ce plateau n’en a pas.</translation>
    </message>
</context>
<context>
    <name>roulis::Legend</name>
    <message>
        <source>Near</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Far from the start</source>
        <translation>Loin du départ</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Isolée</translation>
    </message>
</context>
<context>
    <name>roulis::LevelPicker</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>All levels against the clock</source>
        <translation>Tous les niveaux contre la montre</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>terminés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>all levels in %1, assisted</source>
        <translation>tous les niveaux en %1, avec assistance</translation>
    </message>
    <message>
        <source>all levels in %1</source>
        <translation>tous les niveaux en %1</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Billes</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Level pack</source>
        <translation>Recueil de niveaux</translation>
    </message>
</context>
<context>
    <name>roulis::LevelTile</name>
    <message>
        <source>Not finished yet</source>
        <translation>Pas encore terminé</translation>
    </message>
    <message>
        <source>%1, assisted</source>
        <translation>%1, assisté</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
</context>
<context>
    <name>roulis::LinkTool</name>
    <message>
        <source>remove a drop</source>
        <translation>le retrait d’une trappe</translation>
    </message>
    <message>
        <source>remove a lift</source>
        <translation>le retrait d’un ascenseur</translation>
    </message>
    <message>
        <source>add a drop</source>
        <translation>l’ajout d’une trappe</translation>
    </message>
    <message>
        <source>add a lift</source>
        <translation>l’ajout d’un ascenseur</translation>
    </message>
</context>
<context>
    <name>roulis::LobbyScreen</name>
    <message>
        <source>Choose the level…</source>
        <translation>Choisir le niveau…</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>Remove a bot</source>
        <translation>Retirer un robot</translation>
    </message>
    <message>
        <source>Invite others…</source>
        <translation>Inviter…</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The level is on its way…</source>
        <translation>Le niveau arrive…</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>responsable</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Spectateurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go to the race</source>
        <translation>Aller à la course</translation>
    </message>
    <message>
        <source>Take a place</source>
        <translation>Prendre une place</translation>
    </message>
    <message>
        <source>I am not ready after all</source>
        <translation>Finalement, attendez-moi</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Je suis prêt</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Couleur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Race next time</source>
        <translation>Courir la prochaine</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Type&#xa0;: %1</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>La connexion est perdue. Reconnexion…</translation>
    </message>
    <message>
        <source>A race is on.</source>
        <translation>Une course est en cours.</translation>
    </message>
    <message>
        <source>A race needs two. Wait for a guest, or add a bot.</source>
        <translation>Il faut être deux. Attendez un invité, ou ajoutez un robot.</translation>
    </message>
    <message>
        <source>A race needs two. Waiting for another racer.</source>
        <translation>Il faut être deux. En attente d’un autre concurrent.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>En attente d’autres joueurs.</translation>
    </message>
    <message>
        <source>The race starts when everyone is ready.</source>
        <translation>La course démarre quand tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Every place is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
</context>
<context>
    <name>roulis::LockTool</name>
    <message>
        <source>Regenerate the Rest</source>
        <translation>Régénérer le reste</translation>
    </message>
</context>
<context>
    <name>roulis::MainWindow</name>
    <message>
        <source>Main Tool Bar</source>
        <translation>Barre d’outils principale</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>Réinitialiser &amp;la disposition</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Roulis</source>
        <translation>À &amp;propos de Roulis</translation>
    </message>
    <message>
        <source>About Roulis</source>
        <translation>À propos de Roulis</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Roulis %1&lt;/h3&gt;&lt;p&gt;A studio for tilting-board marble mazes.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Roulis %1&lt;/h3&gt;&lt;p&gt;Un atelier de labyrinthes à bille sur plateau inclinable.&lt;/p&gt;&lt;p&gt;Logiciel libre sous licence MIT.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Course</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Le manuel n’est pas installé.</translation>
    </message>
    <message>
        <source>It should be in %1.</source>
        <translation>Il devrait se trouver dans %1.</translation>
    </message>
</context>
<context>
    <name>roulis::ManualWindow</name>
    <message>
        <source>Roulis Manual</source>
        <translation>Manuel de Roulis</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Le manuel est en anglais.</translation>
    </message>
</context>
<context>
    <name>roulis::MarbleScreen</name>
    <message>
        <source>Marbles</source>
        <translation>Billes</translation>
    </message>
    <message>
        <source>They all roll alike. What you earn on any level counts.</source>
        <translation>Toutes roulent pareil. Tout ce que vous gagnez compte.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
</context>
<context>
    <name>roulis::MaskTool</name>
    <message>
        <source>paint the shape</source>
        <translation>la peinture de la forme</translation>
    </message>
    <message>
        <source>Cells cannot be painted away where a board has curves or an outline of its own.</source>
        <translation>Impossible d’ôter des cases d’un plateau qui a des courbes ou son propre contour.</translation>
    </message>
    <message>
        <source>Cells can be painted away only on a flat board.</source>
        <translation>On ne peut retirer des cases que sur un plateau plat.</translation>
    </message>
</context>
<context>
    <name>roulis::MazePlanForm</name>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthes</translation>
    </message>
    <message>
        <source>A mix of chapters</source>
        <translation>Chapitres variés</translation>
    </message>
    <message>
        <source>New mazes like this one</source>
        <translation>Nouveaux, comme celui-ci</translation>
    </message>
    <message>
        <source>New square mazes</source>
        <translation>Nouveaux, à cases carrées</translation>
    </message>
    <message>
        <source>This maze alone</source>
        <translation>Ce labyrinthe seul</translation>
    </message>
    <message>
        <source>Level files or packs</source>
        <translation>Niveaux ou recueils</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Levels and Packs</source>
        <translation>Niveaux et recueils</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>The theme’s</source>
        <translation>Selon le thème</translation>
    </message>
    <message>
        <source>The pictures for silhouettes, hidden pictures and portraits</source>
        <translation>Les images des silhouettes, des images cachées et des portraits</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Unit of the length</source>
        <translation>Unité de la longueur</translation>
    </message>
    <message>
        <source>mazes</source>
        <translation>labyrinthes</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>pages</translation>
    </message>
    <message>
        <source>A number of pages is met exactly</source>
        <translation>Un nombre de pages est respecté exactement</translation>
    </message>
    <message>
        <source>First size</source>
        <translation>Première taille</translation>
    </message>
    <message>
        <source>Last size</source>
        <translation>Dernière taille</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extrémités</translation>
    </message>
    <message>
        <source>Where the start and the finish go</source>
        <translation>Où placer le départ et l’arrivée</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another number gives other mazes</source>
        <translation>Un autre nombre donne d’autres labyrinthes</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>They come in the order in which you tick them</source>
        <translation>Ils se suivent dans l’ordre où vous les cochez</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Choisis&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::MoveTool</name>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Draw round things, instead of dragging out a box</source>
        <translation>Entourer les éléments à main levée, au lieu de tracer un rectangle</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>la duplication</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>la rotation</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>le retournement</translation>
    </message>
    <message>
        <source>move</source>
        <translation>le déplacement</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>le redimensionnement</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>le décalage</translation>
    </message>
</context>
<context>
    <name>roulis::OnlineSea</name>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (hors ligne)</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (robot)</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
</context>
<context>
    <name>roulis::OpenEdgeTool</name>
    <message>
        <source>A level has at most %L1 open edges.</source>
        <translation>Un niveau compte au plus %L1 bords ouverts.</translation>
    </message>
    <message>
        <source>open an edge</source>
        <translation>l’ouverture d’un bord</translation>
    </message>
    <message>
        <source>close an edge</source>
        <translation>la fermeture d’un bord</translation>
    </message>
</context>
<context>
    <name>roulis::OpenSeaScreen</name>
    <message>
        <source>Archipelago %1</source>
        <translation>Archipel %1</translation>
    </message>
    <message>
        <source>Somebody is aboard your raft</source>
        <translation>Quelqu’un est à bord de votre radeau</translation>
    </message>
    <message>
        <source>Your raft is close by</source>
        <translation>Votre radeau est tout près</translation>
    </message>
    <message>
        <source>Go down to the shore to call a raft</source>
        <translation>Gagnez le rivage pour appeler un radeau</translation>
    </message>
    <message>
        <source>Press again for a rescue</source>
        <translation>Appuyez encore pour être secouru</translation>
    </message>
    <message>
        <source>Rescue (%1 s)</source>
        <translation>Secours (%1 s)</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Call a raft</source>
        <translation>Appeler un radeau</translation>
    </message>
    <message>
        <source>All five are lit!</source>
        <translation>Les cinq brillent&#xa0;!</translation>
    </message>
    <message>
        <source>Pearls: %1 of %2</source>
        <translation>Perles&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>roulis::OutputDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The preview was cancelled.</source>
        <translation>L’aperçu a été annulé.</translation>
    </message>
    <message>
        <source>The file cannot be made: %1.</source>
        <translation>Impossible de créer le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file takes %1.</source>
        <translation>Le fichier pèse %1.</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>Attention&#xa0;: %1.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Et %1 de plus.</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Création du fichier…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Le fichier n’a pas été écrit.</translation>
    </message>
</context>
<context>
    <name>roulis::PackEditor</name>
    <message>
        <source>Level packs (*%1)</source>
        <translation>Recueils de niveaux (*%1)</translation>
    </message>
    <message>
        <source>Neighbours that share one make a chapter</source>
        <translation>Regroupe les niveaux voisins</translation>
    </message>
    <message>
        <source>Shown as the level starts</source>
        <translation>Affiché au début du niveau</translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation>Titre du recueil</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add the Open Level</source>
        <translation>Ajouter le niveau ouvert</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>The chosen level</source>
        <translation>Le niveau choisi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Replace with the Open Level</source>
        <translation>Remplacer par le niveau ouvert</translation>
    </message>
    <message>
        <source>Prove All</source>
        <translation>Tout prouver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1[*] — Pack Editor</source>
        <translation>%1[*] — Éditeur de recueils</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Pas encore essayé</translation>
    </message>
    <message>
        <source>Add some levels to begin</source>
        <translation>Ajoutez des niveaux pour commencer</translation>
    </message>
    <message>
        <source>Proving… %1 of %2</source>
        <translation>Preuve en cours… %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 proved</source>
        <translation>Prouvés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The level was not added.</source>
        <translation>Le niveau n’a pas été ajouté.</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Levels (*.roulis);;All files (*)</source>
        <translation>Niveaux (*.roulis);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Ouvrir un recueil</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>Ouverture du recueil…</translation>
    </message>
    <message>
        <source>The pack cannot be opened.</source>
        <translation>Impossible d’ouvrir le recueil.</translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>Enregistrer le recueil</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>niveaux</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation>Le recueil n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Save the changes to the pack?</source>
        <translation>Enregistrer les modifications du recueil&#xa0;?</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Ouvert par</translation>
    </message>
    <message>
        <source>A chapter with a price is a bonus island, and is shut until that is earned.</source>
        <translation>Un chapitre qui a un prix est une île bonus, fermée tant qu’il n’est pas atteint.</translation>
    </message>
</context>
<context>
    <name>roulis::PanelStrip</name>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
</context>
<context>
    <name>roulis::ParameterPanel</name>
    <message>
        <source>Restore defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>restore defaults</source>
        <translation>le retour aux valeurs par défaut</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>le réglage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>roulis::PathTool</name>
    <message>
        <source>Grow Again</source>
        <translation>Faire repousser</translation>
    </message>
    <message>
        <source>draw the solution</source>
        <translation>le tracé de la solution</translation>
    </message>
    <message>
        <source>The path has changed floors. Draw on from its end.</source>
        <translation>Le chemin a changé d’étage. Reprenez-le à son extrémité.</translation>
    </message>
</context>
<context>
    <name>roulis::PathsButton</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fichiers</translation>
    </message>
</context>
<context>
    <name>roulis::PlayActions</name>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>&amp;Play the Open Level</source>
        <translation>&amp;Jouer le niveau ouvert</translation>
    </message>
    <message>
        <source>Play the open level against the clock</source>
        <translation>Jouer le niveau ouvert contre la montre</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Back to the Editor</source>
        <translation>Retour à l’é&amp;diteur</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>&amp;Endless</source>
        <translation>Sans &amp;fin</translation>
    </message>
    <message>
        <source>&amp;Daily Maze</source>
        <translation>&amp;Labyrinthe du jour</translation>
    </message>
    <message>
        <source>Enter a &amp;Share Code…</source>
        <translation>&amp;Saisir un code de partage…</translation>
    </message>
    <message>
        <source>C&amp;opy the Open Level&apos;s Share Code</source>
        <translation>C&amp;opier le code de partage du niveau ouvert</translation>
    </message>
    <message>
        <source>Watch a &amp;Replay…</source>
        <translation>&amp;Regarder un enregistrement…</translation>
    </message>
    <message>
        <source>P&amp;ack Editor…</source>
        <translation>Éd&amp;iteur de recueils…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>The run was not kept as the proof.</source>
        <translation>La partie n’a pas été gardée comme preuve.</translation>
    </message>
    <message>
        <source>Attach Proof</source>
        <translation>l’ajout de la preuve</translation>
    </message>
    <message>
        <source>This run is now the level&apos;s proof</source>
        <translation>Cette partie est désormais la preuve du niveau</translation>
    </message>
    <message>
        <source>The campaign, the open sea, endless play and the daily maze</source>
        <translation>La campagne, la haute mer, le mode sans fin et le labyrinthe du jour</translation>
    </message>
    <message>
        <source>&amp;The Open Sea</source>
        <translation>La &amp;haute mer</translation>
    </message>
    <message>
        <source>The &amp;Wooden Labyrinth</source>
        <translation>Le labyrinthe en &amp;bois</translation>
    </message>
    <message>
        <source>C&amp;lassics</source>
        <translation>Classi&amp;ques</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
</context>
<context>
    <name>roulis::PlayScreen</name>
    <message>
        <source>Pause: Start
Restart: Y
Camera: X</source>
        <translation>Pause&#xa0;: Start
Recommencer&#xa0;: Y
Caméra&#xa0;: X</translation>
    </message>
    <message>
        <source>Pause: Esc
Restart: %1
Camera: %2</source>
        <translation>Pause&#xa0;: Échap
Recommencer&#xa0;: %1
Caméra&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Tilt to start</source>
        <translation>Inclinez pour partir</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>Ghost shown</source>
        <translation>Fantôme affiché</translation>
    </message>
    <message>
        <source>Ghost hidden</source>
        <translation>Fantôme masqué</translation>
    </message>
    <message>
        <source>Overboard!</source>
        <translation>Bille à la mer&#xa0;!</translation>
    </message>
    <message>
        <source>Press A to hop.</source>
        <translation>Appuyez sur A pour sauter.</translation>
    </message>
    <message>
        <source>Click to hop.</source>
        <translation>Cliquez pour sauter.</translation>
    </message>
    <message>
        <source>Press %1 or click to hop.</source>
        <translation>Appuyez sur %1 ou cliquez pour sauter.</translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation>Fantôme %1</translation>
    </message>
    <message>
        <source>Press A to skip</source>
        <translation>Appuyez sur A pour passer</translation>
    </message>
    <message>
        <source>Click or press a key to skip</source>
        <translation>Un clic ou une touche pour passer</translation>
    </message>
    <message>
        <source>There seems to be no way on from here. Restart the level.</source>
        <translation>Il semble n’y avoir plus d’issue. Recommencez le niveau.</translation>
    </message>
</context>
<context>
    <name>roulis::PlaySession</name>
    <message>
        <source>The level cannot be played.</source>
        <translation>Impossible de jouer ce niveau.</translation>
    </message>
    <message>
        <source>Setting up the board…</source>
        <translation>Préparation du plateau…</translation>
    </message>
    <message>
        <source>Setting up the ghost…</source>
        <translation>Préparation du fantôme…</translation>
    </message>
    <message>
        <source>Best %1, assisted</source>
        <translation>Record %1, avec assistance</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Best split %1</source>
        <translation>Meilleur temps de passage %1</translation>
    </message>
    <message>
        <source>Farthest: stage %1</source>
        <translation>Record&#xa0;: étape %1</translation>
    </message>
    <message>
        <source>Stale ghost: the level has changed</source>
        <translation>Fantôme périmé&#xa0;: le niveau a changé</translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation>Fantôme %1</translation>
    </message>
    <message>
        <source>Assisted: %1% speed</source>
        <translation>Assistance&#xa0;: vitesse à %1&#xa0;%</translation>
    </message>
    <message>
        <source>No way to finish</source>
        <translation>Impossible à finir</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Passer ce niveau</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Start the pack again</source>
        <translation>Tout reprendre</translation>
    </message>
    <message>
        <source>Race a replay…</source>
        <translation>Défier une partie…</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>%1&#xa0;!</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Nouveau record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Votre record est de %1</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>il restait %1</translation>
    </message>
    <message>
        <source>Falls: %1</source>
        <translation>Chutes&#xa0;: %1</translation>
    </message>
    <message>
        <source>That was the last level.</source>
        <translation>C’était le dernier niveau.</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Recueil terminé&#xa0;!</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Keep as the proof</source>
        <translation>Garder en preuve</translation>
    </message>
    <message>
        <source>Store this run in the level, as proof that it can be finished</source>
        <translation>Conserver cette partie dans le niveau, pour prouver qu’on peut le finir</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Copy share code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Charting the crossing…</source>
        <translation>Tracé de la route…</translation>
    </message>
    <message>
        <source>Wind %L1 m/s</source>
        <translation>Vent %L1 m/s</translation>
    </message>
    <message>
        <source>Skip the crossing</source>
        <translation>Passer la traversée</translation>
    </message>
    <message>
        <source>Sail to the next island</source>
        <translation>Cap sur l’île suivante</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Score&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Score %L1 · best %L2</source>
        <translation>Score %L1 · record %L2</translation>
    </message>
    <message>
        <source>Daily streak: %L1</source>
        <translation>Jours de suite&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Stage %1 cleared!</source>
        <translation>Étape %1 réussie&#xa0;!</translation>
    </message>
    <message>
        <source>+%L1 points · %2 carried over</source>
        <translation>+%L1 points · temps reporté&#xa0;: %2</translation>
    </message>
    <message>
        <source>You reached stage %1.</source>
        <translation>Vous avez atteint l’étape %1.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>roulis::PlaybackScreen</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation>Vitesse (Haut et Bas)</translation>
    </message>
    <message>
        <source>Camera (C)</source>
        <translation>Caméra (C)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Fermer (Échap)</translation>
    </message>
    <message>
        <source>A step back (Left)</source>
        <translation>Un pas en arrière (Gauche)</translation>
    </message>
    <message>
        <source>A step on (Right)</source>
        <translation>Un pas en avant (Droite)</translation>
    </message>
</context>
<context>
    <name>roulis::PreviewPane</name>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The arrows turn or move it, + and - zoom, Home fits it, and Page Up and Page Down turn the pages</source>
        <translation>Les flèches le tournent ou le déplacent, + et - zooment, Début le cadre, et Page précédente et Page suivante tournent les pages</translation>
    </message>
    <message>
        <source>Drag to turn, right-drag to move, scroll to zoom</source>
        <translation>Glisser&#xa0;: tourner · clic droit&#xa0;: déplacer · molette&#xa0;: zoomer</translation>
    </message>
    <message>
        <source>Drag to move, scroll to zoom, double-click to fit</source>
        <translation>Glisser&#xa0;: déplacer · molette&#xa0;: zoomer · double-clic&#xa0;: cadrer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>roulis::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problèmes (%L1)</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
</context>
<context>
    <name>roulis::ProgressStore</name>
    <message>
        <source>Your saved progress cannot be read.</source>
        <translation>Impossible de lire votre progression.</translation>
    </message>
    <message>
        <source>%1: %2

The file has been set aside, unchanged, as %3, and a new one started.</source>
        <translation>%1&#xa0;: %2

Le fichier a été mis de côté, intact, sous le nom %3, et un nouveau a été créé.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved.</source>
        <translation>Impossible d’enregistrer votre progression.</translation>
    </message>
</context>
<context>
    <name>roulis::Prompter</name>
    <message>
        <source>Roll straight down to the jetty. No fall can hurt you.</source>
        <translation>Dévalez tout droit jusqu’au ponton, sans craindre la chute.</translation>
    </message>
    <message>
        <source>Roll to the jetty with %1.</source>
        <translation>Roulez jusqu’au ponton avec %1.</translation>
    </message>
    <message>
        <source>Roll down to the water’s edge.</source>
        <translation>Descendez au bord de l’eau.</translation>
    </message>
    <message>
        <source>Call a raft with %1.</source>
        <translation>Appelez un radeau avec %1.</translation>
    </message>
    <message>
        <source>Roll towards the raft, and hop aboard with %1.</source>
        <translation>Roulez vers le radeau et sautez à bord avec %1.</translation>
    </message>
    <message>
        <source>Roll into the cup at the stern to take the helm.</source>
        <translation>Roulez dans la coupelle, à l’arrière, pour barrer.</translation>
    </message>
    <message>
        <source>Roll out of the cup and back in to take the helm.</source>
        <translation>Sortez de la coupelle et revenez-y pour barrer.</translation>
    </message>
    <message>
        <source>Keep to the windward side: a level raft is faster.</source>
        <translation>Restez côté vent&#xa0;: un radeau à plat va plus vite.</translation>
    </message>
    <message>
        <source>Wait while the lines draw the raft alongside.</source>
        <translation>Attendez que les amarres fassent accoster le radeau.</translation>
    </message>
    <message>
        <source>Roll towards the jetty, and hop across with %1.</source>
        <translation>Roulez vers le ponton et sautez-y avec %1.</translation>
    </message>
    <message>
        <source>Hold %1 to row backwards, clear of the jetty.</source>
        <translation>Maintenez %1 pour quitter le ponton à reculons.</translation>
    </message>
    <message>
        <source>Hold %1 to set the sail.</source>
        <translation>Maintenez %1 pour hisser la voile.</translation>
    </message>
    <message>
        <source>Steer for the marker with %1.</source>
        <translation>Barrez vers le repère avec %1.</translation>
    </message>
    <message>
        <source>No raft sails into the wind. Turn away, and zigzag.</source>
        <translation>On n’avance pas face au vent. Virez, et louvoyez.</translation>
    </message>
    <message>
        <source>A heeling raft spills the wind. A crew would hold it level.</source>
        <translation>La gîte vide la voile. Un équipage la compenserait.</translation>
    </message>
    <message>
        <source>Aground! Hold %1 to row backwards.</source>
        <translation>Échoué&#xa0;! Maintenez %1 pour reculer à la rame.</translation>
    </message>
    <message>
        <source>Hold %1 to furl the sail and slow down.</source>
        <translation>Maintenez %1 pour ferler la voile et ralentir.</translation>
    </message>
    <message>
        <source>Steer for the side of the jetty.</source>
        <translation>Barrez vers le flanc du ponton.</translation>
    </message>
    <message>
        <source>You are there. Leave the helm with %1.</source>
        <translation>Vous y êtes. Quittez la barre avec %1.</translation>
    </message>
    <message>
        <source>Paddle to the raft and hop, or call a rescue with %1.</source>
        <translation>Nagez jusqu’au radeau et sautez. Secours avec %1.</translation>
    </message>
    <message>
        <source>Paddle ashore, or call a rescue with %1.</source>
        <translation>Nagez vers la terre, ou appelez les secours avec %1.</translation>
    </message>
    <message>
        <source>Follow the path up to the lighthouse.</source>
        <translation>Suivez le sentier qui monte au phare.</translation>
    </message>
    <message>
        <source>Find the path again, or go back to your flag with %1.</source>
        <translation>Retrouvez le sentier, ou revenez au fanion avec %1.</translation>
    </message>
    <message>
        <source>Roll in through the gate.</source>
        <translation>Entrez par le portail.</translation>
    </message>
    <message>
        <source>Find your way to the brazier to light the lamp.</source>
        <translation>Trouvez le chemin du brasero pour allumer le phare.</translation>
    </message>
    <message>
        <source>Hop up each step with %1.</source>
        <translation>Sautez chaque marche avec %1.</translation>
    </message>
    <message>
        <source>Weave between the boulders, and mind the drop.</source>
        <translation>Slalomez entre les rochers, et gare au vide.</translation>
    </message>
    <message>
        <source>Cross the planks slowly. Let go to stop.</source>
        <translation>Passez les planches doucement. Lâchez tout pour freiner.</translation>
    </message>
    <message>
        <source>Leap from pillar to pillar with %1.</source>
        <translation>Bondissez de pilier en pilier avec %1.</translation>
    </message>
    <message>
        <source>Climb from flag to flag. Pearls lie off the path.</source>
        <translation>Montez de fanion en fanion. Les perles sont à l’écart.</translation>
    </message>
    <message>
        <source>Paddle to the jetty and hop, or call a rescue with %1.</source>
        <translation>Nagez jusqu’au ponton et sautez. Secours avec %1.</translation>
    </message>
</context>
<context>
    <name>roulis::PropsPanel</name>
    <message>
        <source>Decorate the level with your own models. The Roulis add-on exports them from Blender, and they are saved inside the level.</source>
        <translation>Décorez le niveau avec vos propres modèles. L’extension Roulis les exporte depuis Blender, et ils sont enregistrés dans le niveau.</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Décors</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Tangage</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Roulis</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>remove prop</source>
        <translation>le retrait d’un décor</translation>
    </message>
    <message>
        <source>place prop</source>
        <translation>le placement d’un décor</translation>
    </message>
    <message>
        <source>Add a Model</source>
        <translation>Ajouter un modèle</translation>
    </message>
    <message>
        <source>Roulis meshes (*.gmesh);;All files (*)</source>
        <translation>Maillages Roulis (*.gmesh);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Lecture du modèle…</translation>
    </message>
    <message>
        <source>The model cannot be added.</source>
        <translation>Impossible d’ajouter le modèle.</translation>
    </message>
    <message>
        <source>add prop</source>
        <translation>l’ajout d’un décor</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
</context>
<context>
    <name>roulis::RaceActions</name>
    <message>
        <source>&amp;Join a Race…</source>
        <translation>&amp;Rejoindre une course…</translation>
    </message>
    <message>
        <source>Race on somebody else&apos;s server</source>
        <translation>Courir sur le serveur de quelqu’un d’autre</translation>
    </message>
    <message>
        <source>&amp;Leave the Room</source>
        <translation>&amp;Quitter le salon</translation>
    </message>
    <message>
        <source>&amp;Back to the Room</source>
        <translation>Retour au &amp;salon</translation>
    </message>
    <message>
        <source>&amp;Host a Race</source>
        <translation>&amp;Créer une course</translation>
    </message>
    <message>
        <source>Race the open level against people or bots</source>
        <translation>Disputer le niveau ouvert contre des joueurs ou des robots</translation>
    </message>
</context>
<context>
    <name>roulis::RaceClub</name>
    <message>
        <source>This level cannot be raced.</source>
        <translation>Ce niveau ne se prête pas à une course.</translation>
    </message>
    <message>
        <source>Preparing the level…</source>
        <translation>Préparation du niveau…</translation>
    </message>
    <message>
        <source>The race cannot be hosted.</source>
        <translation>Impossible de créer la course.</translation>
    </message>
    <message>
        <source>That port cannot be used.</source>
        <translation>Impossible d’utiliser ce port.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Room “%1” at %2</source>
        <translation>Salon «&#xa0;%1&#xa0;» sur %2</translation>
    </message>
    <message>
        <source>Hosting at %1. Only this computer can join, until you invite others.</source>
        <translation>Salon ouvert sur %1. Seul cet ordinateur peut le rejoindre, tant que vous n’invitez personne.</translation>
    </message>
    <message>
        <source>Hosting at %1. This computer is on no network.</source>
        <translation>Salon ouvert sur %1. Cet ordinateur n’est relié à aucun réseau.</translation>
    </message>
    <message>
        <source>Hosting. Others can join at %1</source>
        <translation>Salon ouvert. On peut vous rejoindre sur %1</translation>
    </message>
    <message>
        <source>You are no longer in the race&apos;s room.</source>
        <translation>Vous n’êtes plus dans le salon de la course.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Change the details…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the room closes for everyone.</source>
        <translation>Vous êtes l’hôte. Si vous partez, le salon ferme pour tout le monde.</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Playing at %1</source>
        <translation>Partie sur %1</translation>
    </message>
    <message>
        <source>You are no longer on the open sea.</source>
        <translation>Vous n’êtes plus en haute mer.</translation>
    </message>
    <message>
        <source>You are the host. If you leave, the game ends for everyone.</source>
        <translation>Vous êtes l’hôte. Si vous partez, la partie se termine pour tout le monde.</translation>
    </message>
    <message>
        <source>Host a crew…</source>
        <translation>Héberger…</translation>
    </message>
    <message>
        <source>Join a crew…</source>
        <translation>Rejoindre…</translation>
    </message>
    <message>
        <source>Raising the islands…</source>
        <translation>Les îles sortent de l’eau…</translation>
    </message>
    <message>
        <source>The open sea cannot be hosted.</source>
        <translation>Impossible d’héberger la haute mer.</translation>
    </message>
</context>
<context>
    <name>roulis::RaceForm</name>
    <message>
        <source>A name needs from 1 to %1 printable characters.</source>
        <translation>Un nom compte de 1 à %1 caractères imprimables.</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
</context>
<context>
    <name>roulis::RaceScreen</name>
    <message>
        <source>The race is over</source>
        <translation>La course est terminée</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Landfall!</source>
        <translation>Terre&#xa0;!</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>Menu: Start</source>
        <translation>Menu&#xa0;: Start</translation>
    </message>
    <message>
        <source>Menu: Esc</source>
        <translation>Menu&#xa0;: Échap</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>Caméra&#xa0;: %1</translation>
    </message>
    <message>
        <source>Watch another: ← →</source>
        <translation>Suivre un autre&#xa0;: ← →</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Vous suivez</translation>
    </message>
    <message>
        <source>The race goes on</source>
        <translation>La course continue</translation>
    </message>
    <message>
        <source>Back to the race</source>
        <translation>Retour à la course</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Marbles collide. Those that start farther back set off first.</source>
        <translation>Les billes s’entrechoquent. Celles qui sont placées derrière partent les premières.</translation>
    </message>
    <message>
        <source>Waiting for %1 to reconnect…</source>
        <translation>En attente de reconnexion&#xa0;: %1…</translation>
    </message>
</context>
<context>
    <name>roulis::ReadingDialog</name>
    <message>
        <source>Reading “%1”</source>
        <translation>Lecture de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Cells and thin walls</source>
        <translation>Cases et murs fins</translation>
    </message>
    <message>
        <source>A cell for each tile</source>
        <translation>Une case par tuile</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Traced walls</source>
        <translation>Murs décalqués</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>The characters that are wall, or the values, with commas between them</source>
        <translation>Les caractères qui sont des murs, ou les valeurs, séparées par des virgules</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extrémités</translation>
    </message>
    <message>
        <source>Drag a box round the maze to crop the picture. Drag the squares onto its corners to straighten it, and the start and the goal to move them.</source>
        <translation>Tracez un cadre autour du labyrinthe pour recadrer l’image. Faites glisser les carrés sur ses coins pour le redresser, et le départ et l’arrivée pour les déplacer.</translation>
    </message>
    <message>
        <source>Drag the start and the goal to move them.</source>
        <translation>Faites glisser le départ et l’arrivée pour les déplacer.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>The grey that parts the ink from the paper</source>
        <translation>Le gris qui sépare l’encre du papier</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open the Maze</source>
        <translation>Ouvrir le labyrinthe</translation>
    </message>
    <message>
        <source>No maze was read.</source>
        <translation>Aucun labyrinthe n’a été lu.</translation>
    </message>
    <message>
        <source>The lines were traced as free walls.</source>
        <translation>Les traits ont été décalqués en murs libres.</translation>
    </message>
    <message>
        <source>The walls follow a lattice.</source>
        <translation>Les murs suivent un pavage.</translation>
    </message>
    <message>
        <source>A map of %1 × %2 tiles.</source>
        <translation>Une carte de %1 × %2 tuiles.</translation>
    </message>
    <message>
        <source>A maze of %1 × %2 cells.</source>
        <translation>Un labyrinthe de %1 × %2 cases.</translation>
    </message>
    <message>
        <source>The ends are its marks.</source>
        <translation>Le départ et l’arrivée sont ses repères.</translation>
    </message>
    <message>
        <source>The ends are the gaps in its border.</source>
        <translation>Le départ et l’arrivée sont les ouvertures de son bord.</translation>
    </message>
    <message>
        <source>It does not show both ends, so Roulis has chosen.</source>
        <translation>Il ne montre pas à la fois le départ et l’arrivée&#xa0;: Roulis a choisi.</translation>
    </message>
    <message>
        <source>No route joins the ends.</source>
        <translation>Aucun chemin ne mène à l’arrivée.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>recadrer</translation>
    </message>
    <message>
        <source>moving the corners</source>
        <translation>déplacer les coins</translation>
    </message>
    <message>
        <source>moving the start</source>
        <translation>déplacer le départ</translation>
    </message>
    <message>
        <source>moving the goal</source>
        <translation>déplacer l’arrivée</translation>
    </message>
    <message>
        <source>Click a wall in doubt to open or close it. Scroll to zoom, and drag with the right button to pan.</source>
        <translation>Cliquez sur un mur douteux pour l’ouvrir ou le fermer. La molette agrandit la vue, et le bouton droit la déplace.</translation>
    </message>
</context>
<context>
    <name>roulis::ReadingView</name>
    <message>
        <source>The reading, over its source</source>
        <translation>La lecture, sur sa source</translation>
    </message>
</context>
<context>
    <name>roulis::RecipePanel</name>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Peinte</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>le réglage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Nombre de cases en largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Cells up</source>
        <translation>Nombre de cases en hauteur</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passages</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Tressage</translation>
    </message>
    <message>
        <source>The share of dead ends to open up into loops</source>
        <translation>Part des impasses à ouvrir pour former des boucles</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extrémités</translation>
    </message>
    <message>
        <source>Find a seed by difficulty</source>
        <translation>Chercher une graine par difficulté</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Pavage</translation>
    </message>
    <message>
        <source>Your own cells</source>
        <translation>Vos propres cases</translation>
    </message>
    <message>
        <source>The cells cannot be used.</source>
        <translation>Impossible d’utiliser ces cases.</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Plateau entier</translation>
    </message>
    <message>
        <source>Words…</source>
        <translation>Texte…</translation>
    </message>
    <message>
        <source>Image or Text Mask…</source>
        <translation>Image ou masque en texte…</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>The shape cannot be used.</source>
        <translation>Impossible d’utiliser cette forme.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Previous Seed</source>
        <translation>Graine précédente</translation>
    </message>
    <message>
        <source>Next Seed</source>
        <translation>Graine suivante</translation>
    </message>
    <message>
        <source>Random Seed</source>
        <translation>Graine au hasard</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Biais</translation>
    </message>
    <message>
        <source>Long runs north and south at -1, or east and west at 1</source>
        <translation>De longs couloirs nord-sud à -1, ou est-ouest à 1</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Aucune image</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A photograph or a drawing for the maze to look like</source>
        <translation>Une photographie ou un dessin auquel le labyrinthe doit ressembler</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>The picture cannot be used.</source>
        <translation>Impossible d’utiliser cette image.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Entrelacs</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Étages</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>One flat tray, or bridges, floors, a cube or a cylinder</source>
        <translation>Un plateau plat, ou des ponts, des étages, un cube ou un cylindre</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Ponts</translation>
    </message>
    <message>
        <source>The share of the bridges that would fit</source>
        <translation>La part des ponts qui pourraient tenir</translation>
    </message>
    <message>
        <source>How many floors are stacked</source>
        <translation>Le nombre d’étages superposés</translation>
    </message>
</context>
<context>
    <name>roulis::RegionTool</name>
    <message>
        <source>regenerate</source>
        <translation>la régénération</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag out a box of cells, instead of painting them one by one</source>
        <translation>Tracer un rectangle de cases, au lieu de les peindre une à une</translation>
    </message>
</context>
<context>
    <name>roulis::Remaker</name>
    <message>
        <source>The new maze replaces your edits. Undo brings them back.</source>
        <translation>Le nouveau labyrinthe remplace vos retouches. Annulez pour les retrouver.</translation>
    </message>
    <message>
        <source>change the seed</source>
        <translation>le changement de graine</translation>
    </message>
    <message>
        <source>Find makes a whole new maze. Clear the locked cells first.</source>
        <translation>La recherche crée un labyrinthe entièrement nouveau. Déverrouillez d’abord les cases.</translation>
    </message>
    <message>
        <source>find a maze</source>
        <translation>la recherche d’un labyrinthe</translation>
    </message>
    <message>
        <source>Your free walls and marks stay. The new maze replaces your other edits, and Undo brings them back.</source>
        <translation>Vos murs libres et vos marques restent. Le nouveau labyrinthe remplace vos autres retouches. Annulez pour les retrouver.</translation>
    </message>
</context>
<context>
    <name>roulis::ReplayScreen</name>
    <message>
        <source>Save the replay…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Race this run</source>
        <translation>Défier cette partie</translation>
    </message>
    <message>
        <source>The recording was cut short</source>
        <translation>L’enregistrement a été interrompu</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminé en %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non terminé</translation>
    </message>
    <message>
        <source>Overboard!</source>
        <translation>Bille à la mer&#xa0;!</translation>
    </message>
</context>
<context>
    <name>roulis::ReshapeTool</name>
    <message>
        <source>This shape has no point to spare.</source>
        <translation>Cette forme a besoin de tous ses points.</translation>
    </message>
    <message>
        <source>add a point</source>
        <translation>l’ajout d’un point</translation>
    </message>
    <message>
        <source>remove a point</source>
        <translation>le retrait d’un point</translation>
    </message>
    <message>
        <source>reshape</source>
        <translation>la retouche d’une forme</translation>
    </message>
</context>
<context>
    <name>roulis::RunScreen</name>
    <message>
        <source>Following camera</source>
        <translation>Caméra de suivi</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Plateau entier</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Caméra de poursuite</translation>
    </message>
</context>
<context>
    <name>roulis::SailingDisplay</name>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>roulis::SeaChart</name>
    <message>
        <source>Chart</source>
        <translation>Carte marine</translation>
    </message>
    <message>
        <source>N ↑</source>
        <comment>north</comment>
        <translation>N ↑</translation>
    </message>
</context>
<context>
    <name>roulis::SeaDisplay</name>
    <message>
        <source>Close camera</source>
        <translation>Caméra proche</translation>
    </message>
    <message>
        <source>Distant camera</source>
        <translation>Caméra éloignée</translation>
    </message>
    <message>
        <source>Overhead camera</source>
        <translation>Caméra en plongée</translation>
    </message>
    <message>
        <source>Pearl %1 of %2</source>
        <translation>Perle %1 sur %2</translation>
    </message>
    <message>
        <source>Flag reached</source>
        <translation>Fanion atteint</translation>
    </message>
    <message>
        <source>%1 has joined</source>
        <translation>%1 rejoint l’équipage</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 quitte l’équipage</translation>
    </message>
    <message>
        <source>%1 reached the brazier</source>
        <translation>%1 a atteint le brasero</translation>
    </message>
    <message>
        <source>Rescue in %1…</source>
        <translation>Secours dans %1…</translation>
    </message>
    <message>
        <source>Landfall!</source>
        <translation>Terre&#xa0;!</translation>
    </message>
    <message>
        <source>Light the five lighthouses</source>
        <translation>Allumez les cinq phares</translation>
    </message>
    <message>
        <source>All five are lit!</source>
        <translation>Les cinq brillent&#xa0;!</translation>
    </message>
    <message>
        <source>%1 of %2 lit!</source>
        <translation>Phare %1 sur %2 allumé&#xa0;!</translation>
    </message>
    <message>
        <source>The wind is rising</source>
        <translation>Le vent forcit</translation>
    </message>
</context>
<context>
    <name>roulis::SeaGames</name>
    <message>
        <source>Your best is %1</source>
        <translation>Votre record est de %1</translation>
    </message>
    <message>
        <source>Raising the islands…</source>
        <translation>Les îles sortent de l’eau…</translation>
    </message>
    <message>
        <source>The saved game cannot be read.</source>
        <translation>La partie sauvegardée est illisible.</translation>
    </message>
    <message>
        <source>%1

It has been set aside, unchanged, in %2.</source>
        <translation>%1

Elle a été mise de côté, intacte, dans %2.</translation>
    </message>
    <message>
        <source>Choose an Archipelago</source>
        <translation>Choisir un archipel</translation>
    </message>
    <message>
        <source>Type a whole number. The same seed always gives the same islands.</source>
        <translation>Tapez un nombre entier. Une même graine donne toujours les mêmes îles.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>That is not a seed.</source>
        <translation>Ce n’est pas une graine.</translation>
    </message>
    <message>
        <source>You have a game here</source>
        <translation>Une partie vous attend</translation>
    </message>
    <message>
        <source>Starting again on archipelago %1 replaces the game that you saved there.</source>
        <translation>Recommencer sur l’archipel %1 remplace la partie que vous y avez sauvegardée.</translation>
    </message>
    <message>
        <source>Continue it</source>
        <translation>La reprendre</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your game cannot be saved.</source>
        <translation>Votre partie ne peut pas être sauvegardée.</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>archipelago %1</source>
        <translation>archipel %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translation>Votre partie est sauvegardée.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>New best! The last was %1</source>
        <translation>Nouveau record&#xa0;! L’ancien était de %1</translation>
    </message>
    <message>
        <source>Your best on this archipelago is %1</source>
        <translation>Votre record sur cet archipel est de %1</translation>
    </message>
    <message>
        <source>New archipelago</source>
        <translation>Nouvel archipel</translation>
    </message>
    <message>
        <source>Keep exploring</source>
        <translation>Explorer encore</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Le rejouer</translation>
    </message>
</context>
<context>
    <name>roulis::SeaMenu</name>
    <message>
        <source>Choose a seed…</source>
        <translation>Choisir une graine…</translation>
    </message>
    <message>
        <source>The open sea</source>
        <translation>La haute mer</translation>
    </message>
    <message>
        <source>Five lighthouses have gone dark. Launch a raft, sail from island to island, and light them all.</source>
        <translation>Cinq phares se sont éteints. Mettez un radeau à l’eau, voguez d’île en île, et rallumez-les tous.</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Continue %1 · %2 of %3 lit · %4</source>
        <translation>Reprendre nº %1 · phares %2/%3 · %4</translation>
    </message>
    <message>
        <source>New archipelago</source>
        <translation>Nouvel archipel</translation>
    </message>
    <message>
        <source>Bot crew: none</source>
        <translation>Équipiers&#xa0;: aucun</translation>
    </message>
    <message>
        <source>Bot crew: %1</source>
        <translation>Équipiers&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::SeaReplayScreen</name>
    <message>
        <source>Next marble</source>
        <translation>Bille suivante</translation>
    </message>
    <message>
        <source>Replay of archipelago %1</source>
        <translation>Enregistrement de l’archipel %1</translation>
    </message>
    <message>
        <source>Marble %1</source>
        <translation>Bille %1</translation>
    </message>
</context>
<context>
    <name>roulis::SeaTally</name>
    <message>
        <source>at the helm</source>
        <translation>à la barre</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>à bord</translation>
    </message>
    <message>
        <source>swimming</source>
        <translation>à l’eau</translation>
    </message>
    <message>
        <source>in a maze</source>
        <translation>au labyrinthe</translation>
    </message>
    <message>
        <source>ashore</source>
        <translation>à terre</translation>
    </message>
    <message>
        <source>Lighthouses lit: %1. Pearls: %2</source>
        <translation>Phares allumés&#xa0;: %1. Perles&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>roulis::SelectTool</name>
    <message>
        <source>Regenerate These</source>
        <translation>Régénérer</translation>
    </message>
</context>
<context>
    <name>roulis::SelectionCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>la coupe</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>&amp;Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>P&amp;ivoter à gauche</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>&amp;Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror T&amp;op to Bottom</source>
        <translation>Miroir &amp;haut-bas</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>la suppression</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Add Te&amp;xt…</source>
        <translation>Ajouter du &amp;texte…</translation>
    </message>
    <message>
        <source>Print words on the floor</source>
        <translation>Imprimer un texte au sol</translation>
    </message>
    <message>
        <source>add text</source>
        <translation>l’ajout d’un texte</translation>
    </message>
    <message>
        <source>Add a &amp;Picture…</source>
        <translation>Ajouter une &amp;image…</translation>
    </message>
    <message>
        <source>Print the dark parts of a picture on the floor</source>
        <translation>Imprimer au sol les parties sombres d’une image</translation>
    </message>
    <message>
        <source>add a picture</source>
        <translation>l’ajout d’une image</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Texte…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>That cannot be pasted: %1</source>
        <translation>Impossible de coller&#xa0;: %1</translation>
    </message>
    <message>
        <source>The clipboard holds no walls, items or marks.</source>
        <translation>Le presse-papiers ne contient ni murs, ni objets, ni marques.</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>le collage</translation>
    </message>
</context>
<context>
    <name>roulis::SettingsDialog</name>
    <message>
        <source>Press a key</source>
        <translation>Appuyez…</translation>
    </message>
    <message>
        <source>The stick is at %1%.</source>
        <translation>Le stick est à %1&#xa0;%.</translation>
    </message>
    <message>
        <source>No gamepad. Plug one in at any time.</source>
        <translation>Pas de manette. Branchez-en une à tout moment.</translation>
    </message>
    <message>
        <source>%1 From %2 to %3.</source>
        <translation>%1 De %2 à %3.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation>Volume (%)</translation>
    </message>
    <message>
        <source>0 is silent.</source>
        <translation>0 coupe le son.</translation>
    </message>
    <message>
        <source>Assist: game speed (%)</source>
        <translation>Assistance&#xa0;: vitesse (%)</translation>
    </message>
    <message>
        <source>Slows the marble and the clock alike.</source>
        <translation>Ralentit autant la bille que le chronomètre.</translation>
    </message>
    <message>
        <source>Below 100%, runs are marked as assisted.</source>
        <translation>En dessous de 100&#xa0;%, les parties sont notées comme assistées.</translation>
    </message>
    <message>
        <source>Race the ghost of my best run</source>
        <translation>Affronter le fantôme de mon record</translation>
    </message>
    <message>
        <source>Tilt away</source>
        <translation>Vers l’avant</translation>
    </message>
    <message>
        <source>Tilt towards</source>
        <translation>Vers l’arrière</translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, touche %2</translation>
    </message>
    <message>
        <source>Click one, then press its new key, or Delete.</source>
        <translation>Cliquez, puis appuyez sur la nouvelle touche, ou sur Suppr.</translation>
    </message>
    <message>
        <source>Keep the horizon steady at sea, against seasickness</source>
        <translation>Garder l’horizon stable en mer, contre le mal de mer</translation>
    </message>
    <message>
        <source>Sail from one sea level to the next</source>
        <translation>Naviguer d’un niveau en mer au suivant</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Call a raft</source>
        <translation>Appeler un radeau</translation>
    </message>
    <message>
        <source>Look left</source>
        <translation>Vue à gauche</translation>
    </message>
    <message>
        <source>Look right</source>
        <translation>Vue à droite</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Reduced motion: no trails, sparks or fly-overs</source>
        <translation>Moins d’animations&#xa0;: ni traînée, ni étincelles, ni survol</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>roulis::SharedSea</name>
    <message>
        <source>The game goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Invite others…</source>
        <translation>Inviter…</translation>
    </message>
    <message>
        <source>Keep exploring</source>
        <translation>Explorer encore</translation>
    </message>
    <message>
        <source>The connection is lost</source>
        <translation>La connexion est perdue</translation>
    </message>
    <message>
        <source>Trying to get back. The server keeps your marble for half a minute.</source>
        <translation>Reconnexion en cours. Le serveur garde votre bille pendant trente secondes.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Attendre encore</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Mettre fin à la partie</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>roulis::SheetBar</name>
    <message>
        <source>Floor Below</source>
        <translation>Étage inférieur</translation>
    </message>
    <message>
        <source>Floor Above</source>
        <translation>Étage supérieur</translation>
    </message>
    <message>
        <source>Lay the whole board out flat</source>
        <translation>Mettre tout le plateau à plat</translation>
    </message>
    <message>
        <source>Under Bridges</source>
        <translation>Sous les ponts</translation>
    </message>
    <message>
        <source>Point at the ground under a bridge, and not at its deck</source>
        <translation>Viser le sol sous un pont, et non son tablier</translation>
    </message>
    <message>
        <source>Floor %1 of %2</source>
        <translation>Étage %1 sur %2</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>As a Net</source>
        <translation>En patron</translation>
    </message>
    <message>
        <source>Unrolled</source>
        <translation>Déroulé</translation>
    </message>
</context>
<context>
    <name>roulis::SoloSea</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>Robot %1</translation>
    </message>
</context>
<context>
    <name>roulis::StartTool</name>
    <message>
        <source>move the start</source>
        <translation>le déplacement du départ</translation>
    </message>
</context>
<context>
    <name>roulis::SteeringScreen</name>
    <message>
        <source>%1 is connected</source>
        <translation>Manette connectée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hop: click</source>
        <translation>Saut&#xa0;: clic</translation>
    </message>
    <message>
        <source>Hop: %1</source>
        <translation>Saut&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>roulis::TiltDisplay</name>
    <message>
        <source>Tilt</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Point at the middle of the ring, or press an arrow key</source>
        <translation>Visez le centre de l’anneau, ou appuyez sur une flèche</translation>
    </message>
    <message>
        <source>Point at the middle of the ring, or press a tilt key</source>
        <translation>Visez le centre de l’anneau, ou inclinez au clavier</translation>
    </message>
</context>
<context>
    <name>roulis::TimesPanel</name>
    <message>
        <source>Times, in seconds</source>
        <translation>Temps, en secondes</translation>
    </message>
    <message>
        <source>The limit follows the route, and the medals follow the autopilot. Tick a time to set it yourself.</source>
        <translation>Le temps imparti suit le chemin, et les médailles suivent le pilote automatique. Cochez un temps pour le fixer vous-même.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>le réglage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Your own proof</source>
        <translation>Votre propre preuve</translation>
    </message>
    <message>
        <source>Attach a Replay…</source>
        <translation>Joindre une partie…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>remove the proof</source>
        <translation>le retrait de la preuve</translation>
    </message>
    <message>
        <source>Your run of %L1 s is attached. It counts for as long as it still wins.</source>
        <translation>Votre partie de %L1&#xa0;s est jointe. Elle compte tant qu’elle reste gagnante.</translation>
    </message>
    <message>
        <source>Where the autopilot fails, a winning run of yours proves the level.</source>
        <translation>Là où le pilote automatique échoue, une de vos parties gagnantes prouve le niveau.</translation>
    </message>
    <message>
        <source>Attach a Replay</source>
        <translation>Joindre un enregistrement</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Enregistrements (*.replay)</translation>
    </message>
    <message>
        <source>attach a proof</source>
        <translation>l’ajout d’une preuve</translation>
    </message>
</context>
<context>
    <name>roulis::Toolbox</name>
    <message>
        <source>Look</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Drag to orbit, Shift-drag to pan, and scroll to zoom. With any other tool, use the right button.</source>
        <translation>Glissez pour tourner autour, Maj+glissez pour déplacer, et zoomez à la molette. Avec un autre outil, utilisez le bouton droit.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Click an edge to build or remove its wall, or drag along a line of edges.</source>
        <translation>Cliquez sur une arête pour y bâtir ou ôter un mur, ou glissez le long d’une suite d’arêtes.</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Drag from cell to cell to carve a passage. Hold Shift to wall it up.</source>
        <translation>Glissez de case en case pour creuser un passage. Maintenez Maj pour le murer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Click to place the item chosen in the Items panel. Drag one to move it; Shift-click deletes.</source>
        <translation>Cliquez pour placer l’objet choisi dans le panneau Objets. Glissez-en un pour le déplacer&#xa0;; Maj+clic le supprime.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Paint cells away, or begin on an empty place to paint them back.</source>
        <translation>Peignez des cases pour les ôter, ou partez d’un endroit vide pour les remettre.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Tracé</translation>
    </message>
    <message>
        <source>Draw the solution from start to goal, and a maze grows around it.</source>
        <translation>Tracez la solution du départ à l’arrivée, et un labyrinthe pousse autour.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Paint the cells to regenerate. Begin on a selected cell to erase.</source>
        <translation>Peignez les cases à régénérer. Partez d’une case sélectionnée pour effacer.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrou</translation>
    </message>
    <message>
        <source>Paint the cells to keep. A new seed or algorithm then changes only the others.</source>
        <translation>Peignez les cases à garder. La graine et l’algorithme ne changent que les autres.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Click where the marble starts.</source>
        <translation>Cliquez à l’endroit d’où part la bille.</translation>
    </message>
    <message>
        <source>Paint or click goals: reaching any of them wins. Begin on a goal to erase.</source>
        <translation>Peignez ou cliquez les arrivées&#xa0;: en atteindre une suffit pour gagner. Partez d’une arrivée pour effacer.</translation>
    </message>
    <message>
        <source>Click the board to play the level from there.</source>
        <translation>Cliquez sur le plateau pour jouer le niveau à partir de là.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Click or drag round things, then drag them. Shift adds; arrows nudge.</source>
        <translation>Cliquez ou encadrez des éléments, puis glissez-les. Maj en ajoute&#xa0;; les flèches les décalent.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Drag a point of what you drew, or bend a side. Shift-click adds or removes a point.</source>
        <translation>Glissez un point de votre dessin, ou courbez un côté. Maj+clic ajoute ou retire un point.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag a line, or click from point to point and press Enter. You can type a length.</source>
        <translation>Tirez une ligne, ou cliquez de point en point et appuyez sur Entrée. Vous pouvez taper une longueur.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Drag from end to end, then bend the arc and click. You can type its radius.</source>
        <translation>Glissez d’un bout à l’autre, puis courbez l’arc et cliquez. Vous pouvez taper son rayon.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Draw freehand, and the stroke is smoothed. A red cross marks a gap too tight for the marble.</source>
        <translation>Dessinez à main levée&#xa0;: le trait est lissé. Une croix rouge signale un passage trop étroit pour la bille.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or click one and type a size such as 3x2.</source>
        <translation>Glissez d’un coin à l’autre, ou cliquez sur un coin et tapez une taille, comme 3x2.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Drag from the centre, or click it and type a radius.</source>
        <translation>Glissez depuis le centre, ou cliquez dessus et tapez un rayon.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag over walls and the guide line to rub them out. Zoom in for a finer eraser.</source>
        <translation>Glissez sur les murs et la ligne guide pour les effacer. Zoomez pour une gomme plus fine.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Click a green mark to build a bridge along it, over a tunnel. Click a bridge to remove it.</source>
        <translation>Cliquez sur un trait vert pour y jeter un pont. Cliquez sur un pont pour le retirer.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Trappe</translation>
    </message>
    <message>
        <source>Click to cut a hole that leads to the floor below. Click a drop to remove it.</source>
        <translation>Cliquez pour percer une trappe vers l’étage inférieur. Cliquez dessus pour la retirer.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Click to join this floor and the one below, both ways. Click a lift to remove it.</source>
        <translation>Cliquez pour poser un ascenseur vers l’étage inférieur. Cliquez dessus pour le retirer.</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Corniche</translation>
    </message>
    <message>
        <source>Click or drag along the outer wall, or a bridge’s rail, to let the marble fall off there.</source>
        <translation>Cliquez ou glissez sur le mur extérieur ou un parapet&#xa0;: la bille pourra y tomber.</translation>
    </message>
</context>
<context>
    <name>roulis::TrackMenu</name>
    <message>
        <source>The &amp;Open Level</source>
        <translation>Le niveau &amp;ouvert</translation>
    </message>
    <message>
        <source>A New &amp;Small Maze</source>
        <translation>Un &amp;petit labyrinthe</translation>
    </message>
    <message>
        <source>A New &amp;Medium Maze</source>
        <translation>Un labyrinthe &amp;moyen</translation>
    </message>
    <message>
        <source>A New &amp;Large Maze</source>
        <translation>Un &amp;grand labyrinthe</translation>
    </message>
    <message>
        <source>A New Maze &amp;at Sea</source>
        <translation>Un labyrinthe &amp;en mer</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>The campaign cannot be opened.</source>
        <translation>Impossible d’ouvrir la campagne.</translation>
    </message>
    <message>
        <source>Class&amp;ics</source>
        <translation>Classi&amp;ques</translation>
    </message>
</context>
<context>
    <name>roulis::VerdictLine</name>
    <message>
        <source>A board this large is proved only on request.</source>
        <translation>Un plateau aussi grand n’est prouvé que sur demande.</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>Prouver</translation>
    </message>
    <message>
        <source>The autopilot is playing…</source>
        <translation>Le pilote automatique joue…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
</context>
<context>
    <name>roulis::VoyageScreen</name>
    <message>
        <source>Sailing to</source>
        <translation>Cap sur</translation>
    </message>
    <message>
        <source>Skip (Enter)</source>
        <translation>Passer (Entrée)</translation>
    </message>
    <message>
        <source>Skip (RB)</source>
        <translation>Passer (RB)</translation>
    </message>
</context>
<context>
    <name>roulis::WallTool</name>
    <message>
        <source>remove walls</source>
        <translation>la suppression de murs</translation>
    </message>
    <message>
        <source>build walls</source>
        <translation>la construction de murs</translation>
    </message>
</context>
<context>
    <name>roulis::WindVane</name>
    <message>
        <source>Wind vane</source>
        <translation>Girouette</translation>
    </message>
    <message>
        <source>Head wind: turn away</source>
        <translation>Vent debout&#xa0;: virez</translation>
    </message>
    <message>
        <source>Wind from astern</source>
        <translation>Vent arrière</translation>
    </message>
    <message>
        <source>Wind from the left</source>
        <translation>Vent de gauche</translation>
    </message>
    <message>
        <source>Wind from the right</source>
        <translation>Vent de droite</translation>
    </message>
    <message>
        <source>Sail %1%</source>
        <translation>Voile %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 kn</source>
        <comment>knots</comment>
        <translation>%1 nd</translation>
    </message>
    <message>
        <source>Heel %1°</source>
        <translation>Gîte %1°</translation>
    </message>
    <message>
        <source>Spills %1%</source>
        <translation>Perte %1&#xa0;%</translation>
    </message>
</context>
</TS>
