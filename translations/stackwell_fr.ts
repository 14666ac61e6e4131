<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>À propos de Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Un jeu de blocs qui tombent.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Logiciel libre sous licence MIT. Les traductions ont été produites par un modèle d’IA.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>C’est un replay, pas une partie que l’on peut continuer.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>le fichier est endommagé ou a été modifié</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 n’est pas une case&#xa0;; utilisez . ou _ pour une case vide, et une lettre ou # pour une case pleine</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>cette rangée a %n case, mais la largeur du plateau est de %1</numerusform>
            <numerusform>cette rangée a %n cases, mais la largeur du plateau est de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>trop de rangées&#xa0;: ce plateau peut en contenir %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>ce n’est pas un objet JSON d’au plus 1 Mio</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Le programme de l’autre bot, avec ses arguments.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Le nombre de parties à jouer.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>La graine de la première partie&#xa0;; chaque partie ultérieure prend la suivante.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>l’autre bot ne peut pas jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>partie %1&#xa0;: l’autre bot déclare forfait&#xa0;: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>impossible d’écrire sur la sortie standard</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Le dossier dans lequel l’autre bot s’exécute.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Le temps de réflexion de l’autre bot, s’il diffère de celui du bot intégré.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>le plateau doit compter 40 rangées de 10 cases</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>il n’y a pas de pièce %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>ce coup ne peut pas être joué ici</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>un calque n’a pas de paramètre %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>ce style est destiné à une version plus récente de Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>les sections d’un style sont ses calques, de [1] à [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Le mode&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Les formes&#xa0;: %1, ou un fichier.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Le plateau visible, de 4x8 à 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Le niveau de départ&#xa0;: 1 à 20&#xa0;; Rétro 0 à 19&#xa0;; Arcade 0 à 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Fixe l’ordre des pièces.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Lignes pour Sprint et Sur mesure&#xa0;; rangées de garbage pour Forage.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Sur mesure&#xa0;: les règles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Sur mesure&#xa0;: le tirage des pièces&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Sur mesure&#xa0;: jouer sans réserve.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Sur mesure&#xa0;: une durée de chute fixe par rangée.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Les wall kicks en règles modernes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Les premières pièces, par exemple TIO ou I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Un fichier qui dessine le plateau de départ.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Le délai avant la répétition de gauche et droite.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Le temps entre deux répétitions&#xa0;; à 0, la pièce file jusqu’au mur.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Le temps d’arrêt de la répétition à chaque nouvelle pièce.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Le soft drop, en multiple de la gravité, ou instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Essayez --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Les règles d’attaque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Versus&#xa0;: la fréquence à laquelle le trou se déplace dans une même attaque, de 0 à 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Versus&#xa0;: les pièces tombent plus vite chaque fois que cette durée s’est écoulée.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Versus&#xa0;: la part de l’attaque de chaque camp qui arrive, par exemple 100,50.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Re&amp;cords</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>Rep&amp;lays</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Ouvrir un replay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Copier la position en fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Copier les co&amp;ups en fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Copier le plateau en i&amp;mage</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Page &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Page &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Positions précéd&amp;entes…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravité</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;File et réserve…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Pein&amp;dre au clavier</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Vider le plateau</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>C&amp;hercher un perfect clear</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Afficher les &amp;touches</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>P&amp;références…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>Éditeur de &amp;formes…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>À propos de &amp;Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Configuration</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard drop</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rotation horaire</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Rotation antihoraire</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Chercher un perfect clear</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Afficher toutes les &amp;statistiques</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Importer un dossier…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>C&amp;oller un fumen ou un replay</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argument inattendu %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 est obligatoire</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>cette commande prend un seul argument. Essayez --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Le temps de réflexion d’un bot pour chaque pièce.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Enregistre aussi la partie sous forme de replay.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli&#xa0;: avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Les touches à presser, par exemple &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>l’entrée dépasse 32 Mio</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Affiche en JSON les pages d’un fumen ou d’un lien&#xa0;; - le lit sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Lit un tel JSON sur l’entrée standard et affiche le fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>indiquez decode et un texte, ou encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Affiche du JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Affiche du CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>indiquez --json ou --csv, pas les deux</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Pas encore de records.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Joue une suite de touches et affiche l’état de la partie en JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Vérifie un replay et affiche son état final en JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Convertit un fumen en JSON, ou l’inverse.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Affiche les tableaux des records.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Compte les façons de placer une file de pièces.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Cherche des perfect clears.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Fait jouer le bot et affiche l’état de la partie en JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Affiche en JSON l’analyse d’un replay par le moteur.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Sert de bot et parle le protocole des bots sur l’entrée et la sortie standard.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Oppose le bot à un autre qui parle ce protocole.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Le moteur de Stackwell sans fenêtre. Chaque commande a son propre --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>indiquez une commande&#xa0;: %1. Essayez --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>commande inconnue %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Lit un replay de TETR.IO ou de Jstris et affiche les totaux de chaque puits en JSON.</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Copie impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Copié en tant que fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Aucune pièce n’a encore été posée</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Copié en tant qu’image</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Un fichier qui dessine le plateau.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ici, la pile ne peut pas dépasser %1 rangées</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Les pièces, par exemple IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Le nombre de pièces à jouer.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Joue comme l’ordinateur de ce niveau, de 1 à 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>la page</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Pièces posées par seconde.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Appuis/pièce</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Appuis par pièce, drops et réserve compris.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Le nombre de fois où une pièce a été mise de côté.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Fautes finesse</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Pièces posées avec plus d’appuis que nécessaire.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Hésitations</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Pièces qui ont pris plus du double de votre temps moyen.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Coups qui ont effacé une rangée.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Coups qui ont effacé deux rangées à la fois.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Coups qui ont effacé trois rangées à la fois.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Coups qui ont effacé quatre rangées à la fois.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Coups qui ont effacé des rangées en tournant un T dans un creux étroit.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-backs</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quads et T-spins qui en ont suivi un autre, sans effacement plus facile entre les deux.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Combo max.</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>La plus longue série de pièces ayant chacune effacé une rangée, sans compter la première.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect clears</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Coups qui ont laissé le puits vide.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Taux de quads</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>La part des lignes effacées par quatre.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Brûlées</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Lignes qui n’ont pas été effacées par quatre.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Disette</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Pièces posées depuis la dernière barre.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Pire disette</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Le plus grand nombre de pièces de suite sans barre.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Rangées de garbage gagnées en effaçant, qu’elles aient été envoyées ou aient servi à contrer.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attaque/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Rangées d’attaque par minute.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Attaque/pièce</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Rangées d’attaque par pièce.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Score VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Attaque plus rangées de garbage effacées, pour 100 secondes.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyées</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Contrées</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Rangées de garbage en attente arrêtées par une attaque.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Rangées d’attaque restantes après les contres, avant tout handicap.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Lines left</source>
        <translation>Lignes rest.</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Rangées rest.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps rest.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Effacées</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Temps interm.</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Section</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Replays Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>une pièce se verrouille hors du plateau</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>page %1 du fumen&#xa0;: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>un fumen a au plus %1 pages</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>le texte s’interrompt en plein milieu</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>une case n’a pas de couleur valide</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>une pièce se trouve hors du plateau</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>un fumen fait au plus 1 Mio</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>ce n’est pas un fumen&#xa0;: un fumen commence par v115@ ou v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 ne peut pas faire partie d’un fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>un fumen ne peut contenir qu’un plateau de 10 cases de large, avec une pile d’au plus 23 rangées</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>un fumen ne peut contenir que des coups de tétrominos</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>le commentaire est trop long pour un fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>une rangée se compose de dix lettres parmi %1, et non %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>une page est un objet dont le champ field est une liste d’au plus %1 rangées</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>ce n’est pas du JSON&#xa0;: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>les pages doivent former un tableau JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>page %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Parties sauvegardées</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Choisissez parmi tous les modes</translation>
    </message>
    <message>
        <source>Practise, and get better</source>
        <translation>Entraînez-vous et progressez</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Vos propres règles et formes</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Les règles et les modes, en images</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Coach de finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Posez chaque pièce en un minimum d’appuis</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Revoyez vos parties et les meilleurs coups</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Régler…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Éditeur de formes</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Dessinez vos pièces</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>À modifier avant de pouvoir jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Positions précédentes…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Supprimer la partie sauvegardée «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Vos progrès, et les habitudes qui vous coûtent le plus</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>il contient bien plus de valeurs que n’importe quel replay</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>il est tronqué ou endommagé (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>sa lecture a été annulée</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>il annonce une durée de plus de %L1 heures</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>il a été écrit par une version plus récente de Stackwell et reste donc tel quel</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 n’est pas un nom de section entre crochets</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 n’est pas de la forme clé=valeur</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>un guillemet n’est pas refermé</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 a déjà une autre valeur à la ligne %2</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>il contient du garbage solide de Jstris, que Stackwell ne peut pas reproduire</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>il contient des objets ou du garbage spécial de Jstris, que Stackwell ne peut pas reproduire</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>il contient plus de %L1 coups</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>sa version, sa graine ou ses coups sont absents ou endommagés</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>c’est un replay Jstris de version %1, et Stackwell les lit à partir de la version 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>la partie a été jouée sur une carte Jstris, qui n’est pas dans le fichier</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>la partie a été jouée avec des règles spéciales de Jstris (%1), que Stackwell ne peut pas reproduire</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>une action accepte au plus %1 touches</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>la touche %1 est attribuée à la fois à %2 et à %3&#xa0;; elle reste à %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 n’est pas un nom de touche&#xa0;; la ponctuation s’écrit en toutes lettres, comme Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>à deux joueurs, une action n’accepte qu’une touche, par exemple LeftShift</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Méta</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Left %1</source>
        <extracomment>A side of the keyboard, and Shift, Ctrl, Alt or Meta</extracomment>
        <translation>%1 gauche</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 droite</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys&#xa0;: %1 prolonge la partie au-delà de 100 heures</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys&#xa0;: mot inconnu %1&#xa0;; utilisez %2, éventuellement précédés de + ou -, ou une durée telle que 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Un jeu de blocs qui tombent. Avec une option de configuration, la partie démarre aussitôt.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Signale un fichier incorrect dans la fenêtre, pour un lancement depuis le bureau.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Un replay à regarder, ou plusieurs fichiers ou un dossier à importer.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>n’indiquez pas d’option de configuration avec un replay</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>son texte compressé est tronqué ou endommagé</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>une fois décompressé, il est bien plus gros que n’importe quel replay</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>150 lignes, de plus en plus vite</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Sans hâte et sans défaite</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Un max de points en deux minutes</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Forage</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Creusez à travers les gravats</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Rétro</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Un grade à vitesse infernale</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Vos règles, plateau et formes</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Annulez, peignez, essayez</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Tenez le plus longtemps possible</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Effacez les lignes au plus vite</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Le jeu simple, sans réserve</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Les règles de la console 8 bits</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Défiez l’ordinateur ou un ami</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Copier les coups en fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;De la pièce&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>À la &amp;pièce&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Sac mélangé</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Pur hasard</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Peu de répétitions</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Console rétro</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Joueur gauche</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Joueur droit</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitué</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms par rangée</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sans réserve</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln rangée</numerusform>
            <numerusform>%Ln rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Quintuple</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sextuple</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tétrominos</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Initiation</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentominos</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Toutes les formes</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Joueur %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Ordinateur (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Les sept pièces habituelles, de quatre carrés</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Trois pièces faciles pour débuter</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Des pièces de cinq carrés&#xa0;: bien plus dur</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Petites et grandes pièces réunies</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Votre ensemble de %Ln pièce</numerusform>
            <numerusform>Votre ensemble de %Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pièces/s</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Déferlante</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard&#xa0;: un combo ajoute des rangées à une attaque, et un back-to-back en ajoute une.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Chaîne&#xa0;: un combo multiplie l’attaque, et plus un back-to-back dure, plus il rapporte. Proche de l’ancienne ligue de TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Déferlante&#xa0;: un combo multiplie l’attaque, toutes les formes peuvent faire des spins, et un long back-to-back est envoyé d’un coup quand il prend fin. Proche de la ligue actuelle de TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Garbage désordonné</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Vitesse croissante</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Non vérifié&#xa0;: le puits de %1 ne correspond pas aux totaux du fichier et ne montre donc peut-être pas la partie réellement jouée.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptatif</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>une ouverture doit commencer par son identifiant, par exemple [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>un diagramme doit faire dix cases de large, et ses lettres doivent former des pièces entières</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 n’est ni la lettre d’une pièce ni un choix de pièces tel que *p4, [IJL]p2 ou [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>il n’y a pas de pièce %1&#xa0;; utilisez %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>ici, une file a au plus %1 pièces</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>un motif représente au plus %1 files de %2 pièces</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>un motif a au plus %1 parties entre points-virgules</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>ce n’est pas une partie de Stackwell, ou son début est endommagé</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>cette partie provient d’une version plus récente de Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>sa configuration n’est pas valide&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>à la manche %1, le puits %2 ne correspond pas aux totaux du fichier&#xa0;; ce n’est donc peut-être pas la partie réellement jouée</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Le numéro de la manche dans le fichier, à partir de 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Le numéro du puits dans la manche, à partir de 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Une partie sauvegardée, ou un replay de Stackwell, TETR.IO ou Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Y enregistre aussi chaque manche sous forme de replay Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Un replay de TETR.IO ou de Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out nécessite un dossier</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>ses touches ne mènent pas au résultat annoncé&#xa0;: il a donc été modifié</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>plus de %L1 de ses pièces tombent sans aucun appui sur une touche, ce qui est trop pour les rejouer</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le replay&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Impossible de conserver le replay parmi vos imports&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Ouverture du replay…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Parties importées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importation a été annulée.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Déjà présentes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Marquées comme non vérifiées, car elles diffèrent des totaux de leur fichier&#xa0;: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Aucun replay n’a été trouvé à cet endroit.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Fichiers qui n’ont pas pu être importés&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Théorique</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Ne laisse pas de place aux pièces suivantes</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Un perfect clear était possible</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Un perfect clear était possible en %Ln pièce</numerusform>
            <numerusform>Un perfect clear était possible en %Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Un T-spin double était possible</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Un T-spin double était possible en %Ln pièce</numerusform>
            <numerusform>Un T-spin double était possible en %Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Un T-spin triple était possible</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Un T-spin triple était possible en %Ln pièce</numerusform>
            <numerusform>Un T-spin triple était possible en %Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Un quad était possible</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Un quad était possible en %Ln pièce</numerusform>
            <numerusform>Un quad était possible en %Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Laisse un trou</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Enterre davantage un trou</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Couvre le trou du garbage</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Couvre le trou du garbage&#xa0;: %Ln pièce de plus pour le dégager</numerusform>
            <numerusform>Couvre le trou du garbage&#xa0;: %Ln pièces de plus pour le dégager</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bouche la colonne libre</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Renonce à effacer %Ln rangée alors que la pile est haute</numerusform>
            <numerusform>Renonce à effacer %Ln rangées alors que la pile est haute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Renonce à effacer %Ln rangée qui dégagerait un trou</numerusform>
            <numerusform>Renonce à effacer %Ln rangées qui dégageraient un trou</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Laisse entrer %Ln rangée de garbage qu’un effacement aurait retenue</numerusform>
            <numerusform>Laisse entrer %Ln rangées de garbage qu’un effacement aurait retenues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Brûle %Ln rangée qui aurait pu servir à un quad</numerusform>
            <numerusform>Brûle %Ln rangées qui auraient pu servir à un quad</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Empile trop haut</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Crée une autre colonne que seul un I peut remplir</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Ne laisse pas de place au %1 qui arrive</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Une hésitation de %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Laisser des trous</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Enterrer des trous</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Gâcher la colonne libre</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Manquer des T-spins</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Effacer trop tard</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Une surface malcommode</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Hésiter</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Des appuis en trop</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Avant de lâcher une pièce, vérifiez qu’elle ne laisse aucune case vide sous elle.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Empilez à côté d’un trou, pas au-dessus, et effacez d’abord les rangées qui le couvrent.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Gardez une colonne libre, et réservez-lui le I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Quand un creux est prêt, laissez-le ouvert et réservez-lui le T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Quand la pile est haute ou que du garbage attend, effacez tout ce que vous pouvez.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Regardez les deux pièces suivantes, et laissez une place à chacune.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Choisissez la place de la pièce suivante pendant que celle-ci tombe. Un rythme régulier vaut mieux que des à-coups.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Glissez jusqu’au mur, et tournez dans les deux sens. Le Coach de finesse vous y entraîne.</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>une autre instance de Stackwell l’utilise</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>impossible de créer son dossier</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>l’écriture a échoué&#xa0;; le disque est peut-être plein</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>le nom du fichier est vide</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln position sauvegardée</numerusform>
            <numerusform>%Ln positions sauvegardées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 n’est pas un nombre valide ici</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>une entrée s’écrit id=nom, score, lignes, niveau, temps, date</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 n’est pas une date telle que 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 s’applique à --mode custom, pas à %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 n’a pas de sens dans le mode %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 n’a pas de sens avec les règles %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size doit être une largeur et une hauteur, de %1x%2 à %3x%4, et non %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>les règles %1 n’acceptent que --size 10x20, pas %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>les règles %1 n’acceptent que --shapes tetrominoes, pas %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro ne distribue que --shapes tetrominoes, pas %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>la forme %1 fait %2 cases de long&#xa0;: trop large pour un plateau de --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed doit être un entier de 0 à %1, et non %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue&#xa0;: il n’y a pas de pièce %1&#xa0;; cet ensemble contient %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue&#xa0;: il n’y a pas de pièce %1, ni de pièce %2, qui y figure&#xa0;; cet ensemble contient %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue accepte au plus %1 pièces</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 doit être un entier de %2 à %3, ou le mot instant, et non %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap attend un pourcentage pour chaque puits, par exemple 100,50</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>il ne contient aucune forme&#xa0;; chacune commence par son nom entre crochets, comme [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est indiqué deux fois</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>un ensemble a les clés name et version, mais pas %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>cet ensemble provient d’une version plus récente de Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>une forme a les clés color et frequency, mais pas %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>une couleur s’écrit comme #2cc9e8, et non %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>il manque le crochet fermant du nom %1</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>un ensemble contient au plus %1 formes</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 précède tout nom de forme entre crochets, comme [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>cette rangée n’a pas la même longueur que la précédente&#xa0;; marquez chaque case vide d’un point</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>une forme n’a qu’un pivot, et ceci est son deuxième O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 n’est pas une case&#xa0;; dessinez avec # pour un carré, O pour le pivot et un point pour un vide</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>le nom d’une forme est un seul mot d’au plus %1 lettres et chiffres, et non %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>deux formes s’appellent %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>la forme %1 n’a aucun carré</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>la forme %1 a plus de %2 carrés</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>la forme %1 ne tient pas dans %2 x %2 cases</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>ce n’est ni un fichier existant ni l’un des ensembles %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Facteur de soft drop</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>cette recherche demande trop de mémoire&#xa0;; essayez avec moins de rangées</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Les pièces, ou un motif tel que I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Un fichier qui dessine le plateau, ou un fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Aucune pièce ne peut dépasser ce nombre de rangées.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Sans réserve.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Avec les demi-tours.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ici, la pile ne peut pas dépasser %1 rangées</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>la hauteur</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>une manche doit compter de 1 à %L1 joueurs</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>ses joueurs ont des plateaux de tailles différentes, ce que Stackwell ne peut pas afficher</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>il ne contient aucune partie de TETR.IO ni de Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>il contient plus de %L1 manches</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>son option %1 doit être un nombre de %L2 à %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>la partie a été jouée avec l’option TETR.IO %1 réglée sur %2, ce que Stackwell ne peut pas reproduire</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>il n’indique pas avec quelles options et quelle graine la partie a été jouée</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>c’est une partie de Quick Play (zenith), que Stackwell ne peut pas reproduire</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>l’un de ses événements n’est pas horodaté</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>l’une de ses parties n’a pas de fin, il est donc tronqué</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>le fichier dépasse %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 ne peut valoir ici que %2, et non %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 doit être un entier de %2 à %3, et non %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 doit être l’une des valeurs %2, et non %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>le nom du fichier est vide</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>il n’y a pas de dossier %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>il n’y a pas de programme exécutable %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>Combo %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Contrées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Gaucher</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>À une main</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Préréglage&#xa0;:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zone morte du stick&#xa0;:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, bouton de manette %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, touche %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Appuyez sur le bouton de la manette pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Appuyez sur la touche pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Retirer la touche</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Réattribuer la touche</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Sans touche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Le préréglage a remplacé vos touches.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Seulement en Entraînement. Ces actions peuvent partager une touche avec Recommencer, Plein écran ou Comment jouer.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 est réservé aux menus. Appuyez sur une seule touche.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 est déjà la touche pour «&#xa0;%2&#xa0;». La réattribuer à «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Cliquez sur une case, puis appuyez sur la touche. C’est la position des touches qui compte&#xa0;: elles restent en place si vous changez de disposition de clavier.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Autoriser la réser&amp;ve</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms par rangée</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Augmente avec le niveau</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Nouvelle à chaque partie</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Nommez-la pour la garder à l’accueil</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Formes&#xa0;:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Largeur du plateau&#xa0;:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Hauteur du plateau&#xa0;:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Niveau de &amp;départ&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>Vitesse de &amp;chute&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>O&amp;bjectif en lignes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Ordre des &amp;pièces&#xa0;:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Supprimer la partie sur mesure «&#xa0;%1&#xa0;»&#xa0;? Ses records seront conservés.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Une partie à graine choisie n’entre dans aucun tableau des records.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ La graine doit être un entier d’au plus 19 chiffres.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Le plateau est trop étroit pour ces formes.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Cet ordre des pièces est réservé aux tétrominos.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Ouvrir un replay</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Replays Stackwell, TETR.IO et Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importer un dossier de replays</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Ajouter une forme</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Co&amp;pier la forme</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Retirer la forme</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Nom de &amp;l’ensemble&#xa0;:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Couleur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Fré&amp;quence&#xa0;:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Cet ensemble n’est pas encore jouable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Cliquez ou faites glisser pour dessiner, ou utilisez les flèches et Espace. Un clic droit ou Entrée place le pivot&#xa0;: le point autour duquel la forme tourne avec les règles classiques.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>il n’a pas répondu à temps</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>il a planté</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>il s’est terminé avec le code de sortie %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>il ne peut pas être lancé&#xa0;: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>il a envoyé bien plus que demandé</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>il a envoyé une ligne qui n’est pas un objet JSON&#xa0;: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>il refuse de jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>il n’a proposé que des coups interdits</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>cet ensemble de formes n’existe plus</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>La valeur habituelle est utilisée à la place.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>un paramètre ici</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Vous devez modifier «&#xa0;%1&#xa0;» avant de pouvoir y jouer.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Graphique de la partie</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Hauteur de la pile</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Effacements</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Pièces/s, jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nom du joueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Afficher&#xa0;:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>Fantô&amp;me, là où la pièce va se poser</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Touches à côté du puits</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Pièces &amp;suivantes&#xa0;:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Compte à rebours&#xa0;:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Avant aucune partie</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Avant les parties contre la montre</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Avant chaque partie</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Après une &amp;pause</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Wall kicks&#xa0;:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>La façon dont une pièce qui tourne contourne les obstacles. SRS+ traite la barre de la même manière des deux côtés. Tout changement s’applique à la partie suivante.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Toutes les statisti&amp;ques en jeu</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Fautes de f&amp;inesse&#xa0;:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>En Sprint et en Entraînement</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Cette partie ne peut pas être sauvegardée. Si vous quittez maintenant, vous perdez ce qui a été joué depuis la dernière sauvegarde.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Préréglage&#xa0;:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Délai de répétition (DAS)&#xa0;:</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Le temps pendant lequel maintenir gauche ou droite avant que la pièce se mette à glisser.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervalle de répétition (ARR)&#xa0;:</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>La durée de chaque pas de ce glissement. À 0, la pièce file jusqu’au mur.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Soft drop&#xa0;:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Par combien la gravité est multipliée pour faire descendre la pièce.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pause du &amp;glissement (DCD)&#xa0;:</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;Sécurité du hard drop&#xa0;:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Le hard drop est ignoré pendant cette durée quand une pièce vient de se verrouiller seule.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Compétition</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>La durée d’arrêt du glissement quand une nouvelle pièce apparaît.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Tourner si la touche est enfoncée à la fin du compte à rebours (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Réser&amp;ver si la touche est enfoncée à la fin du compte à rebours (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Ces réglages ne s’appliquent pas aux modes Rétro et Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>aucune touche</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Le contour montre où la pièce va se poser. Le hard drop l’y envoie aussitôt&#xa0;; le soft drop ne fait que l’accélérer.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>La réserve met une pièce de côté pour plus tard, une fois par pièce.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Une pièce qui vient de se poser peut encore glisser et tourner pendant une demi-seconde, même dans les creux.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Votre partie est sauvegardée en permanence&#xa0;: partez quand vous voulez et continuez depuis l’accueil.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Quatre rangées d’un coup valent le double de quatre rangées isolées&#xa0;: gardez donc une colonne libre pour la barre.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Chaque partie est enregistrée. Dans son replay, vous pouvez prendre la main à tout moment et réessayer en Entraînement, où vous pouvez annuler vos coups.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>La finesse consiste à poser une pièce avec le moins d’appuis possible. Une faute ne coûte pas de points, seulement du temps&#xa0;; le Coach de finesse montre les meilleures touches.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Remplissez les rangées</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Déplacez et tournez les pièces qui tombent pour remplir des rangées entières. Une rangée pleine disparaît et rapporte des points.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Restez bas</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>La partie est perdue quand la pile atteint le haut. Évitez de recouvrir des cases vides&#xa0;: leurs rangées ne peuvent pas être remplies tant que vous ne les avez pas dégagées.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Faites tomber</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Vous pouvez changer les touches dans Préférences, Commandes.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Tournez le T dans un creux où il n’aurait pas pu tomber. Avec deux rangées effacées, cela rapporte plus qu’un quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back&#xa0;: un quad ou un T-spin qui en suit un autre, sans effacement plus facile entre les deux, rapporte moitié plus.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo&#xa0;: chaque pièce de plus qui efface quelque chose à la suite rapporte un bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Perfect clear&#xa0;: videz entièrement le puits pour un gros bonus.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Effacer des rangées envoie du garbage&#xa0;: des rangées grises qui poussent la pile de votre adversaire par en dessous. Le premier qui atteint le haut perd la manche.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Le garbage attend d’abord dans la jauge rouge à côté de votre puits. Attaquez pendant ce temps, et il est contré rangée pour rangée. Le reste monte quand vous posez une pièce qui n’efface rien.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Plus vous effacez de rangées à la fois, plus vous en envoyez&#xa0;; back-to-backs, combos et perfect clears s’y ajoutent&#xa0;:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Effacez 150 lignes. Toutes les dix lignes, les pièces tombent plus vite et vous grimpez plus haut hors du puits.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Comme le Marathon, mais la partie continue jusqu’à ce que la pile atteigne le haut.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>La vitesse ne change jamais, et un puits plein est simplement vidé. Terminez la partie quand vous voulez.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Effacez 20, 40 ou 100 lignes. Seul votre temps compte.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Marquez le plus de points possible en deux minutes. Les quads et les T-spins rapportent le plus.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Le puits commence avec des rangées de gravats, chacune percée d’un trou. Effacez-les toutes au plus vite.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Des règles simples&#xa0;: vous ne pouvez ni mettre une pièce en réserve, ni la faire glisser une fois posée.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Les règles de la console 8 bits&#xa0;: les pièces arrivent au hasard, sans réserve ni hard drop.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Les règles de la borne d’arcade. Chaque pièce et chaque ligne ajoute un niveau, jusqu’à 999, et il faut effacer une ligne pour franchir chaque centaine. Votre score vous vaut un grade.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Choisissez les règles, la taille du puits et les formes, puis enregistrez le jeu sous un nom.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Rien ne tombe tant que vous ne le voulez pas. Annulez des coups, peignez le plateau et demandez des indices.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Deux puits côte à côte. Les rangées que vous effacez envoient du garbage à votre adversaire.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>En préparant un match, vous pouvez aussi choisir d’autres règles d’attaque&#xa0;:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Les habitudes qui vous coûtent le plus, avec des exemples à ouvrir</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 fois pour 100 pièces</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pièce %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Chargement des replays…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Terminez une partie d’au moins 20 pièces, ou importez-en une, et elle sera analysée ici.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analyse de vos parties&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>D’après %Ln partie.</numerusform>
            <numerusform>D’après %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Pour ajouter vos matchs importés, ouvrez-en un et appuyez sur «&#xa0;C’est moi&#xa0;» de votre côté.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Colonne %L1, ligne %L2 : vide</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Colonne %L1, ligne %L2 : pleine</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Appuyez…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Bouger</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annul., rétab.</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Indice, solution</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Peindre, gommer</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Contraste éle&amp;vé</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Style des cases&#xa0;:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Couleurs des pièces&#xa0;:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Pour la protanopie (rouge)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Pour la deutéranopie (vert)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Pour la tritanopie (bleu)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Un &amp;motif par pièce</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>&amp;Décors derrière le puits</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Re&amp;lier les carrés d’une pièce</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Effets&#xa0;:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Désactive tous les effets qui bougent ou clignotent.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Manette&#xa0;: A pour choisir, B pour revenir, LB et RB pour changer d’élément</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le texte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>C’est un lien vers un replay, et Stackwell ne télécharge rien. Enregistrez le replay depuis son site, puis ouvrez le fichier ici.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Total de ces manches</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Choisir un bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Tout programme qui parle le protocole de bots TBP. Il s’exécute avec vos droits&#xa0;: ne choisissez qu’un programme de confiance.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Dossier de travail</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Là où Stackwell s’exécute</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Millisecondes par pièce</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Les touches et la maniabilité de chaque joueur se règlent dans les Préférences.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Programme de bot</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Devient plus fort quand vous gagnez une manche, et plus faible quand vous perdez. Il lève le pied quand vous êtes en difficulté.</translation>
    </message>
    <message>
        <source>A match at another speed is not counted.</source>
        <translation>Un match à une autre vitesse ne compte pas.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Selon son niveau</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pièces/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attaque/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, actuellement à %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Choisir un adversaire</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Sur mesure</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Meilleur moment&#xa0;: %1, pour une attaque de %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Meilleur moment&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Jouée</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>La variante affichée dans le puits (Espace)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Reculer dans la variante (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Avancer dans la variante (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← est un appui bref, ⇤ un glissement jusqu’au mur et ↻ une rotation.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Aucune pièce n’a été posée, il n’y a donc rien à analyser.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Posez une pièce avec vos touches habituelles, et le moteur jugera le coup.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Votre essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pièce %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Pièce %L1&#xa0;: la variante du moteur</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Le coup joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Occasion manquée</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Pièce %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Appuis&#xa0;: %1     Nécessaires&#xa0;: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Erreur %L1 sur %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Vous en avez trouvé %L1 sur %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ C’est le meilleur coup.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ C’est un bon coup.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Le contour montre le coup du moteur.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Réessayez.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Il y a un meilleur coup. Réessayez.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Le contour montre le coup que vous avez joué. Trouvez-en un meilleur, et jouez-le.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Une autre place aurait permis de tenir plus longtemps</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Un coup solide, même si le moteur en préfère un autre</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Aussi bon que le coup du moteur</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Utilisez d’abord la réserve</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Vos derniers résultats ne peuvent pas être sauvegardés. Si vous quittez maintenant, ils risquent d’être perdus.</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>Quitter sans sauvegarder</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Ouverture du replay…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell ne peut pas sauvegarder. Vous pouvez continuer à jouer, mais toute nouvelle donnée sera perdue en quittant.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(et %n autre problème)</numerusform>
            <numerusform>(et %n autres problèmes)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Tout ce qui a pu être lu est conservé. Le fichier d’origine se trouve maintenant à côté, sous le nom %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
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
        <source>End Game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Sauvegarder et quitter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>File et réserve</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>La pièce en jeu vient en premier. Après la dernière, l’ordre redevient aléatoire.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Les pièces de cette partie sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;File&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Réserve&#xa0;:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln pièce</numerusform>
            <numerusform>%Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Positions d’entraînement</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>La plus récente vient en premier. Une position reste ici jusqu’à ce que vous la supprimiez.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Il n’y a pas de position précédente. Chacune de celles que vous quittez en Entraînement sera ici.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Supprimer cette position ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>ce fumen n’a aucune page</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Faites glisser sur le puits pour peindre ou gommer. Cliquez ici pour la couleur suivante.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>File…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravité&#xa0;: oui</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravité&#xa0;: non</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Ouvre un plateau depuis le presse-papiers. Ce doit être un fumen, le code avec lequel les joueurs partagent leurs plateaux.</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Utilisez d’abord la réserve</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Un perfect clear en %Ln pièce. Appuyez de nouveau pour chaque étape.</numerusform>
            <numerusform>Un perfect clear en %Ln pièces. Appuyez de nouveau pour chaque étape.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Aucun perfect clear trouvé en six rangées</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Il faut les règles modernes, les tétrominos et le plateau habituel</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Maniabilité</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Tout réinitialiser sur la page « %1 » ?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Résultats au fil du temps</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Record à ce jour</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Qualité de la pile</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, gagnée</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, perdue</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Le camp à parcourir, à analyser et où prendre la main (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Manche précédente et suivante (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ C’est moi</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Les matchs importés s’ouvriront alors du côté de ce joueur.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Conforme aux totaux du fichier</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifié</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Chargement des replays…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Pas encore de replays. Chaque partie terminée apparaîtra ici.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Sont conservées ici&#xa0;: vos %L1 dernières parties, celles d’un tableau des records et celles marquées d’une étoile.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Retirer l’étoile</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Mettre une étoile</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exporter le replay</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Supprimer ce replay de «&#xa0;%1&#xa0;»&#xa0;? Un éventuel record restera dans son tableau.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importer un dossier…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Joués ici</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importés</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Ouvrez, déposez ou collez des replays de TETR.IO et de Jstris pour les étudier. Ils restent ici jusqu’à ce que vous les supprimiez.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de vos imports&#xa0;? Le fichier d’origine est conservé.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Pièce précédente (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Pièce suivante (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Vitesse (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Les lignes effacées sont marquées au-dessus du trait, les fautes de finesse en dessous.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Jouer depuis cette position en Entraînement (Entrée)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Espace)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Lecture (Espace)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Pièce %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifié</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>C’est gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Rang %L1. Votre record&#xa0;: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nouveau record&#xa0;! Avant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Hors du top %L1. Votre record&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>L’Entraînement n’est pas classé.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Aucune pièce n’a été posée : cette partie ne compte pas.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Seule une partie menée à son terme entre dans les records.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Une partie dont la graine, la file ou le plateau a été choisi n’entre dans aucun tableau des records.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Votre premier résultat. Ferez-vous mieux&#x202f;?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nouveau record&#x202f;!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Une partie avec d’autres règles d’attaque n’entre dans aucun tableau des records.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Précision %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Finesse %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analyse… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Tous les coups</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Coups décisifs</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Voir moins</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Jouer depuis cette position en Entraînement</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Tester un coup</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Jouer un coup ici et le faire juger (Entrée)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Revoir ses erreurs</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Trouver un meilleur coup pour chaque erreur (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Vous en avez trouvé %L1 sur %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>À travailler&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln erreur</numerusform>
            <numerusform>%Ln erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln occasion manquée</numerusform>
            <numerusform>%Ln occasions manquées</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Suivante</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progression en</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Tous modes confondus&#xa0;:  parties %1  ·  lignes %2  ·  pièces %3  ·  temps %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Le replay de cette partie n’existe plus.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Supprimer le résultat %1 de %2&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Supprimer tous les résultats de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Exporter les records</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Pas encore de meilleurs scores pour ce jeu.
Terminez-le une fois, ou choisissez-en un autre ci-dessus.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Pas encore de records.
Terminez une partie pour établir le premier.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie à la manette</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Grille de dessin</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Éditeur de formes</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>E&amp;ssayer</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Ensemble de formes</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Mes formes</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Cet ensemble contient des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Supprimer l’ensemble «&#xa0;%1&#xa0;»&#xa0;? Les parties sauvegardées et les records qui l’utilisent seront conservés.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importer des formes</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Ensembles de formes (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Exporter les formes</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Essayer</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Musique pendant la partie</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Couper tous les sons</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Volume des &amp;effets&#xa0;:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>&amp;Volume de la musique&#xa0;:</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Coach de finesse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Appui bref</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Réussis&#xa0;: %L1 sur %L2  ·  D’affilée&#xa0;: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Remplissez le contour</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Parfait</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Hors du contour</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Appuis&#xa0;: %L1, requis&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Réessayez ainsi&#xa0;:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Appuyez le moins de fois possible. Maintenir une touche jusqu’à ce que la pièce atteigne le mur compte pour un appui.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Maintenez jusqu’au mur</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Maintenez jusqu’en bas</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Chaque point est une partie. La courbe et le chiffre donnent la moyenne des %L1 dernières.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Partie d’essai</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Cliquez ici pour essayer</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Les quatre orientations</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Délai de répétition (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalle de répétition (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Facteur de soft drop</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Ces réglages ne valent qu’en Versus à deux joueurs. Suppr retire une touche.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 est déjà la touche pour «&#xa0;%2&#xa0;». La réattribuer à «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Réattribuer la touche</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Désordre</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>La fréquence à laquelle le trou se déplace d’une rangée d’une attaque à la suivante.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Toutes les %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Les pièces tombent de plus en plus vite, pour que chaque manche ait une fin.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Envoi de gauche</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>La part de l’attaque du puits de gauche qui arrive. Contre un bot, c’est le vôtre.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Envoi de droite</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>De même pour le puits de droite. Baissez cette valeur pour affaiblir votre adversaire.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 déclare forfait</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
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
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Votre dernier match est sauvegardé. Vous pouvez le continuer depuis l’accueil.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Sauvegarder et quitter</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Le bot ne peut pas jouer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Vous avez gagné la manche</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Vous avez perdu</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Vous avez perdu la manche</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Le bot est éliminé, car %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Vérifiez sa commande dans Versus, Programme de bot.</translation>
    </message>
</context>
</TS>
