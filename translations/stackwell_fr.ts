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
            <numerusform>cette ligne a %n case, mais la largeur du plateau est de %1</numerusform>
            <numerusform>cette ligne a %n cases, mais la largeur du plateau est de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>trop de lignes&#xa0;: ce plateau peut en contenir %1</translation>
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
        <translation>le plateau doit compter 40 lignes de 10 cases</translation>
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
        <translation>Lignes pour Sprint et Sur mesure&#xa0;; lignes de déchets pour Forage.</translation>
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
        <translation>Sur mesure&#xa0;: une durée de chute fixe par ligne.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Les décalages de rotation en règles modernes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Les premières pièces, par exemple TIO ou I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Un fichier contenant le dessin du plateau de départ.</translation>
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
        <translation>La descente rapide, en multiple de la gravité, ou instant.</translation>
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
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Entraînement&#xa0;: la pièce en réserve au départ.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Entraînement&#xa0;: les déchets en attente au départ.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Entraînement&#xa0;: maintient cette quantité de déchets sous la pile.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Entraînement&#xa0;: les déchets qui arrivent chaque minute.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Entraînement&#xa0;: la part de votre attaque qui vous revient.</translation>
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
        <translation>C&amp;hercher un effacement total</translation>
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
        <translation>Descente</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Chute directe</translation>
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
        <translation>Chercher un effacement total</translation>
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
        <source>Ne&amp;w Bag</source>
        <translation>&amp;Nouveau sac</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>E&amp;xercice…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Annu&amp;ler les fautes de finesse</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nouveau sac ou exercice suivant</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Cré&amp;er un salon</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Re&amp;joindre un salon…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>C&amp;oller un fumen, un replay ou une invitation</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Changer de cible</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Jouer à l’&amp;oreille</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Annoncer la pièce</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Annoncer où elle tombe</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Annoncer les hauteurs</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Annoncer les vides</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Annoncer file et réserve</translation>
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
        <translation>Cherche des effacements totaux.</translation>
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
        <translation>Joue le rôle d’un bot, avec le protocole des bots sur l’entrée et la sortie standard.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Oppose le bot à un autre qui utilise ce protocole.</translation>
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
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Affiche en JSON les exercices des leçons, avec leurs solutions.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Crée des puzzles et les affiche en JSON, avec leurs solutions.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Affiche en JSON les ouvertures et leurs taux de construction.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Crée un salon pour jouer en réseau et affiche son invitation en JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Fait jouer le bot dans un salon, ou y regarde un match, et affiche le résultat en JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 a rejoint le salon.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>L’hôte a exclu %1 du salon.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 a perdu la connexion.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>La connexion de %1 a été coupée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté le salon.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>L’hôte a fermé le salon.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Le salon est complet.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>L’hôte vous a fait quitter le salon.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>L’hôte a refusé votre demande.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Votre connexion a été coupée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>L’hôte a une version plus récente de Stackwell. Mettez la vôtre à jour pour jouer ensemble.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>L’hôte a une version plus ancienne de Stackwell et doit la mettre à jour pour jouer avec vous.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>La connexion avec l’hôte est perdue.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Ce salon n’est pas visible&#xa0;: on n’y entre que sur invitation. Demandez-la à l’hôte.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Cette invitation n’est plus valable. Demandez-en une nouvelle à l’hôte.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Aucun salon n’est ouvert à l’adresse %1. Demandez à l’hôte si le salon est toujours ouvert, et quelle est sa dernière invitation.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Aucun ordinateur nommé %1 n’a été trouvé. Vérifiez le nom et votre connexion.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>L’hôte ne répond pas à l’adresse %1, qui ne fonctionne que sur son propre réseau. Si vous êtes sur ce réseau, son pare-feu doit autoriser Stackwell. Sinon, demandez-lui de choisir «&#xa0;Ouvrir sur Internet&#xa0;» et de vous envoyer la nouvelle invitation.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>L’hôte ne répond pas à l’adresse %1. Vérifiez votre connexion. Si elle fonctionne, c’est son routeur ou son pare-feu qui bloque le port TCP %2&#xa0;: l’hôte peut choisir «&#xa0;Ouvrir sur Internet&#xa0;» ou rediriger ce port. Vous pouvez aussi essayer de créer le salon vous-même.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Redirigez le port TCP %1 sur le routeur, ou laissez un ami créer le salon.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Demande au routeur…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Le routeur laisse passer les invités. Envoyez-leur cette nouvelle invitation.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Cette version de Stackwell a été compilée sans UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Aucun routeur n’a répondu. L’UPnP y est peut-être désactivé.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Le routeur a refusé.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Votre fournisseur d’accès partage une même adresse entre de nombreux clients&#xa0;: les invités ne peuvent pas joindre votre routeur. Laissez un ami créer le salon, ou utilisez un VPN ou un serveur.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>un message était trop gros</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>un message était incompréhensible</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>trop de messages ont été envoyés</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>l’horloge du jeu allait trop vite</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>l’horloge du jeu a pris du retard</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>le jeu a ignoré des attaques</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>le jeu n’a pas suivi le rythme du salon</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>le jeu s’est désynchronisé deux fois</translation>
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
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Vous pouvez y revenir toute la journée.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Résolu %Ln jour. Il y en aura un nouveau demain.</numerusform>
            <numerusform>Résolu %Ln jours d’affilée. Il y en aura un nouveau demain.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Résolus&#xa0;: %L1 sur %L2 (%L3&#xa0;%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercice</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln minute restante</numerusform>
            <numerusform>%Ln minutes restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Les dix minutes sont écoulées, et vous avez résolu %Ln exercice.</numerusform>
            <numerusform>Les dix minutes sont écoulées, et vous avez résolu %Ln exercices.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Dix minutes</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Un fichier contenant le dessin du plateau.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ici, la pile ne peut pas dépasser %1 lignes</translation>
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
        <translation>Appuis par pièce, chutes et réserve comprises.</translation>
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
        <translation>Fautes de finesse</translation>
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
        <translation>Simples</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Coups qui ont effacé une ligne.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Coups qui ont effacé deux lignes à la fois.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Coups qui ont effacé trois lignes à la fois.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Coups qui ont effacé quatre lignes à la fois.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Coups qui ont effacé des lignes en tournant un T dans un creux étroit.</translation>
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
        <translation>La plus longue série de pièces ayant chacune effacé une ligne, sans compter la première.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Effacements totaux</translation>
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
        <translation>Hors quad</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Lignes qui n’ont pas été effacées par quatre.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sans barre</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Pièces posées depuis la dernière barre.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Max. sans barre</translation>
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
        <translation>Lignes de déchets gagnées en effaçant, qu’elles aient été envoyées ou aient servi à contrer.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Att./min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Lignes d’attaque par minute.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Attaque/pièce</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Lignes d’attaque par pièce.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Score VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Attaque plus lignes de déchets effacées, pour 100 secondes.</translation>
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
        <translation>Lignes de déchets en attente arrêtées par une attaque.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Lignes d’attaque restantes après les contres, avant tout handicap.</translation>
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
        <translation>Lignes rest.</translation>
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
    <message>
        <source>Pieces left</source>
        <translation>Pièces rest.</translation>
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
        <translation>un fumen ne peut contenir qu’un plateau de 10 cases de large, avec une pile d’au plus 23 lignes</translation>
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
        <translation>une ligne se compose de dix lettres parmi %1, et non %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>une page est un objet dont le champ field est une liste d’au plus %1 lignes</translation>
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
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>aucune page de ce fumen ne peut être construite avec au plus %1 pièces entières</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>un contour doit être dessiné dans le plateau, en minuscules</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>un objectif n’a pas de terme %1&#xa0;; utilisez %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>un objectif doit demander quelque chose, par exemple lines 2 ou tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 n’est pas une case&#xa0;; a1 est en bas à gauche, et j1 en bas à droite</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Ne laissez aucun trou</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Laissez au plus %Ln trou</numerusform>
            <numerusform>Laissez au plus %Ln trous</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Finissez avec une pile de %Ln ligne au plus</numerusform>
            <numerusform>Finissez avec une pile de %Ln lignes au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Ne couvrez jamais une case vide</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Ne laissez pas monter les déchets</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Faites le moins d’appuis possible</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Au plus %Ln pièce avec des appuis en trop</numerusform>
            <numerusform>Au plus %Ln pièces avec des appuis en trop</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Déchets</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spins simples</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spins doubles</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spins triples</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Effacements totaux</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Posez %Ln pièce</numerusform>
            <numerusform>Posez %Ln pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Effacez %Ln ligne</numerusform>
            <numerusform>Effacez %Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Effacez %Ln ligne de déchets</numerusform>
            <numerusform>Effacez %Ln lignes de déchets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Attaquez avec %Ln ligne</numerusform>
            <numerusform>Attaquez avec %Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Faites %Ln quad</numerusform>
            <numerusform>Faites %Ln quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Faites %Ln T-spin simple</numerusform>
            <numerusform>Faites %Ln T-spins simples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Faites %Ln T-spin double</numerusform>
            <numerusform>Faites %Ln T-spins doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Faites %Ln T-spin triple</numerusform>
            <numerusform>Faites %Ln T-spins triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Effacez des lignes avec %Ln spin</numerusform>
            <numerusform>Effacez des lignes avec %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Faites %Ln effacement total</numerusform>
            <numerusform>Faites %Ln effacements totaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Faites un combo de %Ln effacement</numerusform>
            <numerusform>Faites un combo de %Ln effacements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Faites %Ln quad ou T-spin sans autre effacement</numerusform>
            <numerusform>Faites %Ln quads ou T-spins sans autre effacement entre eux</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Cette pièce ne va pas là.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Ce coup a couvert une case vide.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Vous avez fait %Ln appui&#xa0;; on peut en faire moins.</numerusform>
            <numerusform>Vous avez fait %Ln appuis&#xa0;; on peut en faire moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Ce coup n’a rien effacé, donc les déchets sont montés.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>La pile a atteint le haut.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Cette pièce n’a rien effacé, ce qui met fin au combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Un T-spin, mais avec %Ln ligne effacée. Les autres pièces doivent remplir les lignes autour du creux.</numerusform>
            <numerusform>Un T-spin, mais avec %Ln lignes effacées. Les autres pièces doivent remplir les lignes autour du creux.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Ce n’était qu’un mini. Les deux coins à côté de la pointe du T doivent être pleins.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Pas de T-spin. Le dernier mouvement du T doit être une rotation dans un creux dont trois coins sont pleins.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Vous avez effacé %Ln ligne&#xa0;; un quad en demande quatre d’un coup.</numerusform>
            <numerusform>Vous avez effacé %Ln lignes&#xa0;; un quad en demande quatre d’un coup.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Aucune ligne n’a été remplie d’un mur à l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Il n’y a plus de pièces, et il reste %Ln ligne sur le plateau.</numerusform>
            <numerusform>Il n’y a plus de pièces, et il reste %Ln lignes sur le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Il n’y a plus de pièces. %1&#xa0;: %L2 sur %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Il n’y a plus de pièces, et il reste %Ln trou.</numerusform>
            <numerusform>Il n’y a plus de pièces, et il reste %Ln trous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Faites encore %Ln T-spin</numerusform>
            <numerusform>Faites encore %Ln T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Faites %Ln T-spin</numerusform>
            <numerusform>Faites %Ln T-spins</numerusform>
        </translation>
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
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Revoyez vos parties et découvrez de meilleurs coups</translation>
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
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Leçons, puzzles et ouvertures</translation>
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
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Ce n’est pas une invitation. Une invitation commence par stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Cette invitation est tronquée ou modifiée. Copiez-la de nouveau en entier.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 n’est ni une invitation ni une adresse.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>il contient des déchets indestructibles de Jstris, que Stackwell ne peut pas reproduire</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>il contient des objets ou des déchets spéciaux de Jstris, que Stackwell ne peut pas reproduire</translation>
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
        <translation>%1 g.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 dr.</translation>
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
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Rejoint le salon de cette invitation.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>indiquez une seule invitation, sans partie ni fichier</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Vous débutez&#xa0;?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Apprenez les bases en une minute</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>De la première pièce au niveau expert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Trouvez la solution, à votre niveau</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>De bons débuts de partie, et un coach</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Erreurs, ouvertures et puzzles du jour</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln à revoir</numerusform>
            <numerusform>%Ln à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Packs Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Des exercices créés par vous ou par d’autres</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Puzzles classés</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Tous les thèmes, selon votre cote</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Le même pour tout le monde</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Le plus possible en trois minutes</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Tirées de vos parties analysées</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Puzzles classés sur ce thème</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Vérifie et affiche ce pack à la place.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>aucune solution n’a été trouvée pour %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Le nombre de puzzles à créer.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Le thème&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>La cote visée.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Ne liste que celles que ces pièces permettent de construire.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Suivez les contours</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Maintenant sans aide</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Maintenant en miroir, et sans aide</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Bien&#xa0;!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Résolu. Sans indice, vous gagnez plus d’étoiles.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Résolu. La troisième étoile se gagne au premier essai.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Résolu du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>C’est tout ce qu’il vous faut. En partie, les pièces tombent toutes seules, un peu plus vite à chaque niveau. Continuez d’effacer des lignes, car la partie se termine quand la pile atteint le haut.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Vous avez ici %L1 des %L2 étoiles. Une leçon en donne trois si vous la résolvez du premier coup, sans contours ni indices.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Première leçon</translation>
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
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>L’analyse de votre coup disait&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Exact, et c’est maintenant acquis.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Exact. À revoir dans %Ln jour.</numerusform>
            <numerusform>Exact. À revoir dans %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analysez une partie, et ses erreurs les plus nettes vous attendront ici.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Plus rien à revoir aujourd’hui. Chaque erreur revient à intervalles de plus en plus longs, jusqu’à ce que vous ayez retenu la leçon.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>C’est ce que vous aviez joué dans la partie.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Cela laisse un trou. Il y a un meilleur coup.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Il y a un meilleur coup. Regardez aussi la réserve et les pièces suivantes.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>C’était la pièce %L1 d’une partie que vous avez analysée.</translation>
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
        <translation>Prenez votre temps, sans risque de perdre</translation>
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
        <translation>Montez en grade à toute vitesse</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Règles, plateau et formes au choix</translation>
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
        <translation>Joueur de gauche</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Joueur de droite</translation>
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
        <translation>%L1 ms par ligne</translation>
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
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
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
        <translation>Standard&#xa0;: un combo ajoute des lignes à une attaque, et un back-to-back en ajoute une.</translation>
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
        <translation>Déchets en désordre</translation>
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
    <message>
        <source>Left to the wall</source>
        <translation>À gauche jusqu’au mur</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>À droite jusqu’au mur</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Rang %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Riposte</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Plus haute pile</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Le plus fort</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>La manche suivante commence dans %L1&#xa0;s, ou dès que tous sont prêts.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s par ligne</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Le composant réseau de Stackwell est absent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Le jeu en réseau nécessite OpenSSL, qui est introuvable.</translation>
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
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Vos ouvertures&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Quelle ouverture convient à ce sac&#xa0;?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Ce sac convient à %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Construisez le premier sac d’une ouverture qui convient</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bien construit&#xa0;!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Tant que vous n’avez pas travaillé deux ouvertures, toutes celles de la bibliothèque sont acceptées.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Aucune de ces ouvertures n’a de pièce à cet endroit.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Suivez les contours, qui s’estompent à chaque réussite</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Construisez-la de mémoire</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bien construit&#xa0;!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Construites&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Aucun sac permettant de construire cette ouverture n’a été trouvé.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Cette ouverture n’a pas de pièce à cet endroit. Réessayez avec les mêmes sacs.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>un plateau peut compter au plus %1 lignes</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>un plateau ne peut pas commencer avec une ligne pleine</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>les minuscules d’un plateau doivent former des pièces entières, %1 au plus</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>il n’y a aucun exercice&#xa0;; chacun commence par un nom entre crochets, par exemple [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>un plateau doit venir après le nom de son exercice, par exemple [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>ce n’est ni une clé avec = ni la ligne suivante du plateau</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>ce pack demande une version plus récente de Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>il n’y a pas de clé %1 ici&#xa0;; utilisez %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>un pack peut compter au plus %L1 exercices</translation>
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
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Résolvez-en le plus possible. Rater ou passer coûte dix secondes.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Résolus&#xa0;: %L1  ·  Record&#xa0;: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nouveau record&#xa0;: vous avez résolu %Ln puzzle.</numerusform>
            <numerusform>Nouveau record&#xa0;: vous avez résolu %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Vous avez résolu %Ln puzzle.</numerusform>
            <numerusform>Vous avez résolu %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Puzzles chrono</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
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
        <source>Perfect clear</source>
        <translation>Effacement total</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Forage</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Faites tourner le T dans un creux couvert, pour qu’il efface deux lignes.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Faites tourner le T dans un creux couvert, pour qu’il efface trois lignes.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Effacez quatre lignes d’un coup avec le I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Effacez des lignes jusqu’à vider le plateau.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Effacez une ligne avec chaque pièce, l’une après l’autre.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Dégagez les trous des lignes grises, et remplissez-les.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Trouvez où ira le T, puis remplissez ses deux lignes et donnez-lui un toit.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Trouvez les trois lignes que le T complétera. Il lui faut un surplomb pour se décaler en tournant.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Remplissez quatre lignes sauf une colonne, et gardez le I pour la fin.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Remplissez d’abord l’espace le plus délicat. Un effacement en cours de route peut changer la forme de ce qui reste.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Chaque pièce doit effacer une ligne, et laisser à la suivante une place pour en faire autant.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Gardez le trou suivant ouvert pendant que vous remplissez celui du dessus.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>environ %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Retour arr.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
</context>
<context>
    <name>RatedPuzzles</name>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Votre cote&#xa0;: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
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
        <translation>Un effacement total était possible</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Un effacement total était possible en %Ln pièce</numerusform>
            <numerusform>Un effacement total était possible en %Ln pièces</numerusform>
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
        <translation>Couvre le trou des déchets</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Couvre le trou des déchets&#xa0;: %Ln pièce de plus pour le dégager</numerusform>
            <numerusform>Couvre le trou des déchets&#xa0;: %Ln pièces de plus pour le dégager</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bouche la colonne libre</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Renonce à effacer %Ln ligne alors que la pile est haute</numerusform>
            <numerusform>Renonce à effacer %Ln lignes alors que la pile est haute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Renonce à effacer %Ln ligne qui dégagerait un trou</numerusform>
            <numerusform>Renonce à effacer %Ln lignes qui dégageraient un trou</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Laisse entrer %Ln ligne de déchets qu’un effacement aurait retenue</numerusform>
            <numerusform>Laisse entrer %Ln lignes de déchets qu’un effacement aurait retenues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Gaspille %Ln ligne qui aurait pu servir à un quad</numerusform>
            <numerusform>Gaspille %Ln lignes qui auraient pu servir à un quad</numerusform>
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
        <translation>Ne laisse pas de place à la pièce %1 qui arrive</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Une hésitation de %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Effacement total</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simple</translation>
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
        <translation>Simple</translation>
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
        <translation>Une surface irrégulière</translation>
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
        <translation>Empilez à côté d’un trou, pas au-dessus, et effacez d’abord les lignes qui le couvrent.</translation>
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
        <translation>Quand la pile est haute ou que des déchets attendent, effacez tout ce que vous pouvez.</translation>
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
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>N’écoute qu’à cette adresse, et non à toutes.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Le port TCP&#xa0;; 0 en choisit un libre.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Le nom ou l’adresse par lesquels les invités joignent cet ordinateur.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Demande au routeur de rediriger le port.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Conserve l’invitation dans ce fichier et la réutilise après un redémarrage.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Lance un match dès que ce nombre de joueurs est atteint.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Le nombre de manches à gagner pour remporter un match.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Affiche le résultat du premier match, puis quitte.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>arrêt avant la fin du match</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>la manche %1 est annulée, car les parties se sont désynchronisées</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address attend un nom ou une adresse, sans port</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind attend une adresse de cet ordinateur, par exemple 127.0.0.1 ou ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>impossible d’écouter sur le port %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Le nom que voient les autres.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Le niveau du bot qui joue, de 1 à 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Regarde au lieu de jouer.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Y enregistre chaque manche sous forme de replay.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>L’invitation du salon.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>indiquez --bot ou --watch, pas les deux</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>impossible de créer le dossier</translation>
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
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held attend une pièce de l’ensemble, dans une partie avec réserve&#xa0;; pas %1</translation>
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
        <translation>cette ligne n’a pas la même longueur que la précédente&#xa0;; marquez chaque case vide d’un point</translation>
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
        <translation>Vitesse de descente</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>cette recherche demande trop de mémoire&#xa0;; essayez avec moins de lignes</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Les pièces, ou un motif tel que I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Un fichier contenant le dessin du plateau, ou un fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Aucune pièce ne peut dépasser ce nombre de lignes.</translation>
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
        <translation>ici, la pile ne peut pas dépasser %1 lignes</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>la hauteur</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Déplacez, tournez, lâchez, réservez et effacez des lignes.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Déplacer et lâcher</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Une ligne pleine disparaît. Amenez la pièce au-dessus du vide, puis faites une chute directe. Le contour coloré sous elle, son fantôme, montre où elle se posera.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Cette pièce ne rentre pas telle quelle. Tournez-la dans le sens horaire, amenez-la au-dessus du vide et faites une chute directe.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Ce qui vient ensuite</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Sous «&#xa0;Suivant&#xa0;», vous voyez les pièces qui arrivent. Placez chacune dans l’espace qui lui convient. Il faut tourner la deuxième.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>La réserve met une pièce de côté et vous donne la suivante. Utilisez-la pour obtenir la barre, la pièce la plus longue, et effacez quatre lignes d’un coup&#xa0;: un quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Vous pouvez tourner une pièce dans le sens horaire ou antihoraire. Chacun de ces espaces demande une rotation différente.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J et L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Les pièces portent le nom des lettres auxquelles elles ressemblent. Ici, le J vient d’abord, puis le L. Chacun est le reflet de l’autre, et aucune rotation ne change l’un en l’autre. Donnez à chacun sa place.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Tournez le J dans le sens horaire et le L dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Reprendre sa pièce</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>La barre, le I, arrive trop tôt. Mettez-la en réserve et posez la pièce carrée, le O. Puis utilisez de nouveau la réserve pour reprendre le I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Glisser dessous</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Après une descente rapide, une pièce peut encore bouger. Maintenez cette touche jusqu’à ce que le L touche le sol, glissez-le à gauche sous le surplomb, puis faites une chute directe. Le O termine la ligne.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>Le L doit toucher le sol avant que vous le glissiez sous le surplomb.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Vider le plateau</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Vider tout le plateau, c’est un effacement total. Les trois premières pièces remplissent exactement l’espace, mais l’une d’elles arrive trop tôt. Gardez-la en réserve jusqu’à ce que sa place soit prête.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Le L et le J entrent d’abord, et le O se place entre eux.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilement</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Construisez une pile plate et sans trous, et faites des quads.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Ne pas laisser de trous</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Les pièces posées forment votre pile. Un trou y est une case vide avec un carré au-dessus, et sa ligne ne peut pas être effacée tant que vous ne l’avez pas dégagé. Posez chaque pièce là où son dessous épouse la pile&#xa0;: tournez le T deux fois.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Le O a besoin de deux colonnes de même hauteur.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Utiliser les marches</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Les deux pièces en zigzag laissent toujours un trou sur un sol plat. Il leur faut une marche d’un carré de haut. Elles peuvent se coucher contre elle ou se tenir debout dessus.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Cherchez les endroits où la hauteur change d’un carré exactement.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Rester à plat</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Une pile plate accueille presque toutes les pièces, contrairement aux tours et aux vides profonds. Remplissez d’abord les endroits bas.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Chacun des trois endroits bas convient à l’une de vos pièces.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Anticiper</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Avant de lâcher une pièce, regardez celles qui arrivent, sous «&#xa0;Suivant&#xa0;». La deuxième n’a pas encore de bonne place. Faites-lui-en une avec la première.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Posez la première pièce à plat, pour que la pièce en zigzag se couche contre elle.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Garder une colonne libre</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Laissez une colonne vide au bord&#xa0;: on l’appelle la colonne libre. Remplissez les neuf autres sur quatre lignes, et le I fera un quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Une colonne libre suffit</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Un deuxième vide profond demanderait un deuxième I, qui peut se faire attendre. Remplissez un vide étroit tant qu’il n’a que deux carrés de profondeur. Un J ou un L y rentre.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Accrochez la première pièce dans le vide étroit, et laissez la colonne libre ouverte.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Réparer un surplomb</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Une pièce mal placée a créé un surplomb. Ne construisez pas par-dessus. Glissez une pièce dessous tant que le côté est ouvert, puis continuez d’empiler.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Amenez le T en bas avec la descente rapide, côté plat dessous, puis glissez-le sous le surplomb.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Écrémer le haut</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>La pile monte et aucun I n’est en vue. Effacez les lignes du haut avec d’autres pièces, sans rien laisser au-dessus de la colonne libre. Cela s’appelle écrémer.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Tout ce que vous mettez dans la colonne libre doit disparaître avec les lignes effacées.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Un sac entier</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Les pièces arrivent par sacs&#xa0;: les sept formes, dans un ordre mélangé. Ici, le I vient en premier. Gardez-le en réserve pendant que vous empilez les six autres, puis faites un quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Après la sixième pièce, utilisez la réserve pour reprendre le I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>À vous d’empiler</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Les pièces arrivent maintenant dans un nouvel ordre à chaque fois. Gardez la pile plate, laissez une marche pour les pièces en zigzag, et mettez en réserve une pièce qui ne rentre pas. Si vous faites un trou, effacez les lignes au-dessus.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>À vous les quads</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Empilez sur neuf colonnes et gardez une colonne libre au bord. Si un I arrive tôt, gardez-le en réserve. Si vous faites un trou, effacez les lignes au-dessus et continuez.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Posez chaque pièce en un minimum d’appuis.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Glisser jusqu’au mur</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>La finesse consiste à faire le moins d’appuis possible&#xa0;; en faire plus est une faute de finesse. Maintenez une touche de déplacement, et la pièce glisse jusqu’au mur. Cela compte pour un appui.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Glisser et revenir</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Pour poser une pièce à une colonne du mur, glissez jusqu’au mur et revenez d’un appui bref. Cela fait deux appuis, contre trois en avançant pas à pas.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>La rotation la plus courte</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Une rotation antihoraire équivaut à trois rotations horaires. Utilisez les deux touches de rotation, et ne tournez jamais trois fois.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Tournez le J dans le sens antihoraire et le L dans le sens horaire.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Tourner, puis glisser</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Pour mettre une pièce debout contre le mur, tournez-la d’abord, puis faites-la glisser. Si vous glissez d’abord, la rotation peut laisser un écart d’une colonne.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Glisser, puis tourner</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Pour mettre une pièce debout à une colonne du mur, faites-la d’abord glisser, puis tournez-la&#xa0;: sens horaire au mur de gauche, antihoraire au mur de droite. Inutile de revenir d’un appui.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S et Z debout</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Les deux rotations mettent un S ou un Z debout, mais pas au même endroit. Le sens antihoraire le place plus à gauche, et le sens horaire plus à droite. La bonne rotation économise un appui.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S&#xa0;: sens antihoraire et un appui à gauche. Z&#xa0;: sens horaire et un appui à droite.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Le I debout</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Le I aussi se dresse dans une colonne différente selon la rotation. Depuis le mur de gauche, le sens antihoraire donne la deuxième colonne, et le sens horaire la troisième. Au mur de droite, c’est l’inverse.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Faites d’abord glisser chaque I jusqu’au mur le plus proche. Une rotation suffit ensuite.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Un sac sans faute</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Chaque place s’atteint en deux déplacements et deux rotations au plus. Pour chaque pièce, choisissez vos touches avant d’appuyer.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>À vous la finesse</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Choisissez maintenant les places vous-même. Jouez lentement et pensez d’abord aux touches. La vitesse viendra quand vous n’aurez plus besoin d’y penser.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Gardez un rythme régulier et regardez les pièces suivantes pendant que vous jouez. Tout effacement compte, alors gardez une pile basse et simple.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Forage</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Effacez les déchets, et tirez-vous d’affaire.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Déchets</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Les déchets sont des lignes grises percées chacune d’un trou. Remplissez le trou, et la ligne s’efface comme une autre. Mettez cette pièce debout pour atteindre deux lignes d’un coup.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Dégager le trou</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Vos propres carrés couvrent le trou des déchets. Effacez la ligne où ils se trouvent, et le trou est de nouveau ouvert.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Complétez d’abord la ligne colorée.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Garder le trou ouvert</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Quand une ligne de déchets s’efface, une partie de la pièce reste. Repérez d’abord le trou de la ligne suivante, et tenez cette partie à l’écart.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Mettez le T debout, la pointe à l’opposé du deuxième trou.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Une pièce qui ne creuse pas</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>Le O ne rentre dans aucun trou des déchets. Posez une telle pièce sur des colonnes sans trou en dessous, où elle ne vous gênera pas.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Regardez les trous de toutes les lignes avant de poser le O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Un quad dans les déchets</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Quand les trous sont alignés, les déchets offrent une colonne libre toute faite. Gardez le I, effacez les lignes qui couvrent les trous, puis jouez-le.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Dégager son propre trou</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Un trou dans votre pile est comme un trou des déchets. Effacez les lignes au-dessus, et ne posez plus rien sur sa colonne.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Deux lignes couvrent le trou. Les deux doivent disparaître.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Choisir l’ordre</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Chaque pièce n’atteint que certains trous. Changez l’ordre avec la réserve, pour que chaque pièce efface une ligne.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Demandez-vous laquelle de vos deux pièces laisse le trou suivant ouvert.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Redescendre du sommet</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Près du sommet, n’attendez pas un quad. Effacez tout ce que vous pouvez, et gardez le milieu bas, car c’est là qu’apparaissent les nouvelles pièces.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Effacez d’abord les lignes colorées, sans couvrir le trou des déchets.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>À vous de creuser</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Creusez à travers tous les déchets. Comptez les pièces, pas les secondes&#xa0;: avant de lâcher une pièce, vérifiez quels trous elle couvrirait.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Logez les pièces en les tournant là où rien ne tombe.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Le T-spin double</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>Le T ne peut pas tomber dans ce creux, mais il peut y entrer en tournant. Mettez-le debout, utilisez la descente rapide, puis tournez-le sous le surplomb. C’est un T-spin et, avec deux lignes, un T-spin double.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Descendez le T, la pointe à l’opposé du surplomb, puis tournez-le pointe en bas.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Ajouter le surplomb</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Un vide en forme de T devient un creux à T-spin quand l’un de ses coins du haut est couvert. Posez la première pièce de sorte qu’un carré dépasse au-dessus du vide.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Ne couvrez qu’un coin, sinon le T ne peut pas entrer.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Construire le creux</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Un creux, c’est un vide large d’un carré, surmonté d’un vide large de trois, avec un surplomb. Complétez les deux lignes autour de lui avant l’arrivée du T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Laissez vide la forme du T, et gardez son entrée ouverte.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Le T-spin simple</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Un T-spin qui efface une ligne est un T-spin simple. Ici, la ligne large n’est pas complète, mais la ligne étroite l’est. Faites le T-spin maintenant, puis complétez l’autre ligne.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spins du S et du Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Tournez le S deux fois dans le sens horaire, et le Z deux fois dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spins du J et du L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Un L ou un J peut entrer dans un espace plat par un passage large d’un carré. Descendez-le debout, son crochet au-dessus de la partie couverte, puis tournez-le en sens inverse. Un décalage le fait descendre et il se couche à plat.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Tournez le L dans le sens antihoraire, faites une descente rapide, puis tournez-le dans le sens horaire. Faites l’inverse avec le J.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Le spin du I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>Le I a les décalages les plus longs. Descendez-le debout dans l’entrée au bout de ce tunnel, et tournez-le pour qu’il s’y couche.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Si le I saute hors de l’entrée, redescendez-le et tournez-le dans l’autre sens.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Le T-spin triple</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Amenez le T en bas avec la descente rapide, côté plat dessous, et glissez-le le plus loin possible sous le surplomb. Tournez-le ensuite&#xa0;: un décalage le fait descendre de deux lignes dans le creux.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Tournez le T pour qu’il pointe vers l’encoche de la ligne du milieu.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Construire le triple</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Un triple demande un surplomb au-dessus du creux, avec une ligne vide dessous pour laisser entrer le T. Complétez les trois lignes, puis construisez le surplomb.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Le surplomb doit arriver juste au-dessus de la colonne profonde.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>À vous les spins</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Gardez le T en réserve pendant que vous construisez un creux. Empilez à plat des deux côtés, et ajoutez le surplomb en dernier.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Bien débuter, par un T-spin ou un effacement total.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Une ouverture est une façon connue d’empiler les premiers sacs. TKI fait un T-spin double dès le premier sac. Il lui faut un I qui arrive tôt, couché au milieu.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Couchez d’abord le I. Une pièce en zigzag se couche dessus, et l’autre se tient debout à côté.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Cette ouverture vise à vider le plateau en dix pièces. Mettez le I en réserve et, avec les six autres, construisez deux blocs hauts de quatre lignes. Le deuxième sac remplira l’espace entre eux.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Finir en trois pièces</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Ici, le I est déjà debout dans le Perfect Clear Opener. Trois pièces remplissent le reste. Une ligne peut s’effacer avant la dernière pièce, ce qui change la forme de l’espace.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>La première pièce peut effacer tout de suite la ligne du haut.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Finir en quatre pièces</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Quand le I reste à jouer, il y a plus de façons de finir. Vous voyez cinq pièces et il en faut quatre. Choisissez celle à écarter avant d’en poser une.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>Le I peut se coucher et effacer une ligne au milieu.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon&#xa0;: premier sac</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon construit en deux sacs un T-spin double avec un triple dessous. Le premier sac forme la base. Laissez vide la colonne à côté du O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon&#xa0;: les spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Le deuxième sac construit les surplombs. Le premier T se décale vers le bas comme pour un triple, puis tombe et tourne encore une fois pour le double. Cet effacement ouvre le triple pour le T suivant.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Descendez chaque T debout à côté du surplomb du haut, et tournez-le toujours dans le même sens.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2&#xa0;: premier sac</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, ou MS2, se construit avec n’importe quel premier sac, dans ce sens ou en miroir. Six pièces forment la base. La septième attend le deuxième sac en réserve.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Mettez la première pièce en réserve.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2&#xa0;: le triple</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>La pièce en réserve et le deuxième sac construisent un T-spin triple. Gardez le dessus simple, car le troisième sac devra le remplir pour un effacement total.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2&#xa0;: l’effacement total</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Après le triple, il reste cinq lignes. Six pièces du troisième sac les remplissent. Prévoyez d’abord comment remplir le vide du bas et l’espace sous le surplomb.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>À vous d’ouvrir</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Envoyez des déchets à votre adversaire, et arrêtez les siens.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>L’attaque, ce sont les déchets que vous envoyez. Un simple n’envoie rien, un double une ligne, un triple deux et un quad quatre. Un T-spin double en envoie aussi quatre, avec seulement deux lignes.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Le I ne fait pas de quad ici. Mettez-le en réserve, et créez un surplomb pour le T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Contrer</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>Le O n’efface rien, alors ne le jouez pas en premier.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Gagner du temps</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Les déchets en attente ne montent pas après une pièce qui efface une ligne, même une seule. Faites de petits effacements jusqu’à ce que votre grosse attaque soit prête.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Chaque pièce doit effacer une ligne et ne rien laisser au-dessus des trous des déchets.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Un effacement par quad ou T-spin est back-to-back si le précédent en était un aussi. Il envoie une ligne de plus. Ici, le creux est au-dessus de la colonne libre, que le T-spin laisse donc ouverte pour un quad.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Garder le back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Les pièces qui n’effacent rien ne mettent pas fin au back-to-back, mais un effacement ordinaire, si. Après le quad, préparez le creux. Posez la pièce en trop là où elle n’efface rien et ne bloque pas le T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo sur deux colonnes</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Un combo est une suite de pièces qui effacent chacune une ligne. Plus il dure, plus chaque effacement envoie de déchets. Le plus facile est de le faire dans deux colonnes libres côte à côte.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Regardez ce que chaque pièce laisse dans les colonnes libres, et si la suivante peut encore effacer une ligne.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo sur quatre colonnes</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Dans quatre colonnes libres, chaque pièce n’efface qu’une ligne, et le combo dure donc plus longtemps. Il y reste toujours trois carrés. Laissez-les dans une forme qui convient à la pièce suivante.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Utilisez la réserve quand une pièce laisserait une forme où rien ne rentre.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Une rafale</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Une rafale est une grosse attaque en peu de temps, trop rapide pour être contrée ou déblayée. Enchaînez vos effacements&#xa0;: un combo, un T-spin et un quad back-to-back s’additionnent.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Commencez par les petits effacements, pour que les gros arrivent tard dans le combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>À vous d’attaquer</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Faites des quads et des T-spins, et entretenez le back-to-back. Les petits effacements usent votre pile et envoient peu.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Creuser et riposter</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Les déchets de votre adversaire peuvent devenir votre attaque. Là où les trous sont alignés, gardez un I pour un quad, et laissez dégagée la colonne de trous suivante.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donations, chaînes de T-spins et empilement 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Empilement 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Dans l’empilement 6-3, la colonne libre a six colonnes d’un côté et trois de l’autre. Cela laisse de la place aux T-spins des deux côtés. Le côté étroit convient à peu de pièces, alors prévoyez-le en premier.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Décidez quelles pièces remplissent les trois colonnes. Les autres vont du côté large.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Voir le creux à l’avance</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Un creux peut se cacher sous une ligne presque pleine. Imaginez la pile sans cette ligne. Effacez-la ensuite avec une pièce qui laisse l’entrée ouverte.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Ce qui reste de la première pièce ne doit pas couvrir le creux.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donation</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Une donation couvre exprès la colonne libre pour faire un T-spin. Les carrés qui la couvrent sont dans les deux lignes que le spin efface, si bien qu’elle se rouvre.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>Le O dépasse au-dessus de la colonne libre et forme le côté du creux.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Une donation debout</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Une pièce en zigzag debout peut pendre dans la colonne libre et former le côté d’un creux. Après le spin, il ne reste que son carré du haut, à côté de la colonne libre. Une autre pièce ajoute le surplomb.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>On entre dans le Super T-spin Double, ou STSD, comme dans un triple, mais son encoche fait deux lignes de haut. Le premier T efface deux lignes et laisse un creux pour le second.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Descendez le premier T debout. Une rotation l’amène sous le surplomb, et la suivante le fait descendre.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Construire un STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>La ligne par où entre le T doit avoir exactement trois cases vides.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractale</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Une fractale, c’est un creux de T-spin double juste au-dessus d’un autre. Celui du bas est couvert, mais le premier spin le dégage. Le même surplomb sert alors de nouveau.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Couvrez exprès le coin du creux du bas, pour compléter celui du haut.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Entrez dans ce vide en croix comme pour un triple, puis tournez encore deux fois, pour que le T pointe de l’autre côté. Il efface les lignes du haut et du bas de la croix, et laisse un second creux.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Si le premier T pointe vers le haut ou le bas, le second creux est perdu.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Triple, puis double</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Si la ligne sous un creux de triple a son trou sous l’encoche, le surplomb peut servir deux fois. Après le triple, il couvre un T-spin double. Cela s’appelle une attaque TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Construisez l’entrée de sorte qu’elle soit aussi la ligne large d’un double.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Une longue chaîne</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>N’effacez des lignes qu’avec des quads et des T-spins. Gardez la colonne libre près du milieu, et faites une donation quand aucun creux ne se présente.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Chaque pièce compte</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Envoyez une ligne pour deux pièces. Les quads seuls n’y suffiront guère, alors prévoyez un T-spin pour chaque T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Un T-spin double dès le premier sac, sur une pile plate aux nombreuses suites. Il faut que le I arrive tôt.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Deux sacs construisent un T-spin double avec un triple juste dessous&#xa0;: un départ lent, puis un coup de massue.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Une boîte que le deuxième sac remplit pour vider le plateau en dix pièces, plus d’une fois sur deux.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Un premier sac qui garde deux plans ouverts&#xa0;: un effacement total si le deuxième sac le permet, sinon un T-spin double.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Un T-spin double dans le premier sac, au-dessus d’un vide dont le deuxième sac fait un autre spin. Convient quand le O arrive tôt.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Un T-spin dans le premier sac lance le back-to-back, pour que le triple du deuxième frappe plus fort.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Un T-spin triple dans le deuxième sac et un effacement total dans le troisième. Se construit avec n’importe quel premier sac.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>L’ancienne forme de Mountainous Stacking, avec le I couché au sol&#xa0;: un triple, puis un effacement total.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Un T-spin triple puis un effacement total, avec n’importe quel premier sac. Le I se tient debout à côté du O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Un T-spin triple, puis un effacement total très probable. Il faut que le I arrive tôt.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Un T-spin simple, un double, puis un effacement total&#xa0;: une attaque avec chacun des trois premiers sacs.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Un T-spin simple puis un double, qui laissent une colonne libre pour d’autres back-to-backs. Commence comme Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Un T-spin triple puis un effacement total, avec le T du premier sac intégré au mur.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Un T-spin double dans le premier sac et un autre dans le deuxième, pour les sacs qui ne conviennent pas à TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Six pièces forment un bloc, et les quatre colonnes voisines reçoivent les quatre suivantes pour un effacement total.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Pour un T-spin, trois des quatre coins autour du centre du T doivent être pleins. Si les deux coins à côté de sa pointe ne le sont pas, ce n’est qu’un mini.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Quand une rotation est bloquée, la pièce tente un petit pas pour se faire de la place&#xa0;: c’est un décalage. Descendez chaque pièce jusqu’à son espace et tournez-la deux fois dans le même sens&#xa0;: le décalage l’amène sous le surplomb.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Une pièce en zigzag couvre l’encoche du creux, et un J ou un L forme le surplomb.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Le sac change maintenant à chaque fois. Regardez les pièces suivantes avant de jouer. Si le I arrive tôt, essayez TKI&#xa0;; sinon, essayez MS2 ou un creux à vous.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>La jauge rouge montre les déchets en attente. Ils montent quand vous posez une pièce sans effacer de ligne. Attaquez avant pour les contrer.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Un vide large de trois colonnes peut devenir un STSD. Le J ou le L remplit son côté et couvre la colonne du milieu. L’autre forme le surplomb, comme pour un triple.</translation>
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
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 tourné à droite, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 à l’envers, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 tourné à gauche, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Largeur %L1, hauteur %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>À sa base, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Au-dessus, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Sur le contour.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Efface %Ln ligne.</numerusform>
            <numerusform>Efface %Ln lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Laisse %Ln trou.</numerusform>
            <numerusform>Laisse %Ln trous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>S’emboîte.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>La pièce se poserait ici&#xa0;:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Le contour est ici&#xa0;:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Le puits est vide.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Hauteur %L1, %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Cases vides&#xa0;:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>En réserve&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Réserve vide.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Suivant&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln ligne effacée.</numerusform>
            <numerusform>%Ln lignes effacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Effacement total.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 à %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>colonnes %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Ligne %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Utilisez d’abord la réserve</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Quitter sans sauvegarder</translation>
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
        <translation>Effacement total</translation>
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
    <message>
        <source>Attack %L1</source>
        <translation>Attaque %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Écrivez un message</translation>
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
        <translation> ms par ligne</translation>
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
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Les &amp;mêmes pièces à chaque fois</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Re&amp;prendre une pièce posée avec trop d’appuis</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Mon exercice</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Tel qu’il est</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Quatre colonnes, pour les combos</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>Pla&amp;teau&#xa0;:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Ce nombre de lignes de déchets reste sous votre pile, chacune avec son trou à un endroit différent.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Cette part de votre propre attaque vous revient.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Déchets &amp;fixes, en lignes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Déchets réguliers, lignes par min&amp;ute&#xa0;:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Retour d’attaque, en pourcentage&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>O&amp;bjectif&#xa0;:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Combien&#xa0;:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Limite de pièces&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Enregistrer dans Leçons</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Copier en te&amp;xte</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Copié. Il suffit de coller le texte dans Stackwell pour y jouer.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Le plateau est réinitialisé après chaque essai, et vos réussites sont comptées.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Sans objectif, c’est l’Entraînement, avec annulation et indices.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Enregistré. Vous le trouverez dans Apprendre, Leçons.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Impossible de l’enregistrer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Seul un exercice sur le plateau standard peut être enregistré.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Aucun chemin vers l’objectif n’a été trouvé d’ici. Mieux vaut recommencer.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Une pièce ne s’est pas posée dans son contour.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Suite&#xa0;: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Autres leçons</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nouveau sac</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Appuyez sur %1 pour échanger cette pièce avec la réserve.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 jusqu’au bout</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Regardez, puis appuyez sur une touche pour essayer vous-même.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>L’exercice recommence.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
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
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Ajouter une ouverture</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Mon ouverture</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Collez un fumen ou son lien. Chaque page est une façon de construire, et une page dont les cases grises sont ce que laisse une page précédente est une suite.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Impossible d’ajouter l’ouverture&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>&amp;Fumen&#xa0;:</translation>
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
        <translation>Jamais avant une partie</translation>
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
        <translation>&amp;Décalages de rotation&#xa0;:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>La façon dont une pièce évite les obstacles en tournant. SRS+ traite la barre de la même manière des deux côtés. Tout changement s’applique à la partie suivante.</translation>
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
        <translation>Combien de temps maintenir gauche ou droite avant que la pièce se mette à glisser.</translation>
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
        <translation>Descente rapide&#xa0;:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Combien de fois plus vite que la normale la pièce descend.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pause du &amp;glissement (DCD)&#xa0;:</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;Sécurité de chute&#xa0;:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>La chute directe est ignorée pendant cette durée quand une pièce vient de se verrouiller seule.</translation>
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
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Pour jouer sans voir, appuyez sur %1.</translation>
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
        <translation>Le contour montre où la pièce va se poser. La chute directe l’y envoie aussitôt&#xa0;; la descente rapide ne fait que l’accélérer.</translation>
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
        <translation>Quatre lignes d’un coup valent le double de quatre lignes isolées&#xa0;: gardez donc une colonne libre pour la barre.</translation>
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
        <translation>Remplissez les lignes</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Déplacez et tournez les pièces qui tombent pour remplir des lignes entières. Une ligne pleine disparaît et rapporte des points.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Gardez la pile basse</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>La partie est perdue quand la pile atteint le haut. Évitez de recouvrir des cases vides&#xa0;: leurs lignes ne peuvent pas être remplies tant que vous ne les avez pas dégagées.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Lâchez la pièce</translation>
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
        <translation>Tournez le T dans un creux où il n’aurait pas pu tomber. Avec deux lignes effacées, cela rapporte plus qu’un quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back&#xa0;: un quad ou un T-spin qui en suit un autre, sans effacement plus facile entre les deux, rapporte 50&#xa0;% de plus.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo&#xa0;: quand plusieurs pièces de suite effacent des lignes, chacune rapporte un bonus dès la deuxième.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Effacement total&#xa0;: videz entièrement le puits pour un gros bonus.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Effacer des lignes envoie des déchets&#xa0;: des lignes grises qui poussent la pile de votre adversaire par en dessous. Le premier qui atteint le haut perd la manche.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Les déchets attendent d’abord dans la jauge rouge à côté de votre puits. Attaquez pendant ce temps pour les contrer ligne pour ligne. Le reste monte quand vous posez une pièce qui n’efface rien.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Plus vous effacez de lignes à la fois, plus vous en envoyez&#xa0;; back-to-backs, combos et effacements totaux s’y ajoutent&#xa0;:</translation>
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
        <translation>Le puits commence avec des lignes de gravats, chacune percée d’un trou. Effacez-les toutes au plus vite.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Des règles simples&#xa0;: vous ne pouvez ni mettre une pièce en réserve, ni la faire glisser une fois posée.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Les règles de la console 8 bits&#xa0;: les pièces arrivent au hasard, sans réserve ni chute directe.</translation>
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
        <translation>Deux puits côte à côte. Les lignes que vous effacez envoient des déchets à votre adversaire.</translation>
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
        <translation>Les habitudes qui vous coûtent le plus, avec des exemples</translation>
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
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Afficher sur le réseau local</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Ouvrir sur Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Envoyez l’invitation à vos amis. Pour un ami qui n’est pas chez vous, choisissez d’abord «&#xa0;Ouvrir sur Internet&#xa0;», qui demande à votre routeur de le laisser passer.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 demande à entrer. Son écran affiche-t-il %2&#xa0;?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Rejoindre un salon</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Collez une invitation ou tapez une adresse</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Salons sur votre réseau</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Recherche… Un ami sur votre réseau peut ouvrir un salon dans Versus, Créer un salon.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Pas besoin d’invitation ici&#xa0;: l’hôte vous fait entrer.</translation>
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
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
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
    <message>
        <source>New bag</source>
        <translation>Nouveau sac</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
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
    <message>
        <source>Play by ear is off.</source>
        <translation>Jeu à l’oreille désactivé.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Jeu à l’oreille activé. Commencez par la première leçon, Zen ou Entraînement.</translation>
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
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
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
        <translation>Gagnés</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Choisir un bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Tout programme qui utilise le protocole de bots TBP. Il s’exécute avec vos droits&#xa0;: ne choisissez qu’un programme de confiance.</translation>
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
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Entre amis, à la maison ou par Internet&#xa0;:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Créer un salon</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Seuls comptent les matchs contre un bot unique, à sa propre vitesse.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Cible&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Dans le salon</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Envoi</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Un handicap&#xa0;: la part de l’attaque du joueur choisi qui arrive.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envoie %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Prochain match</translation>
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
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Exclure %1 du salon&#xa0;?</translation>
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
        <translation>Coup joué</translation>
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
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>La pile a atteint le haut, le puits repart à vide.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Au sol.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Vos derniers résultats ne peuvent pas être sauvegardés. Si vous quittez maintenant, ils risquent d’être perdus.</translation>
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
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Tapez un sac pour filtrer&#xa0;: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Premier sac, aussi en miroir</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Suites</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Créez votre propre ouverture à partir d’un fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Laquelle de vos ouvertures convient à ce sac&#xa0;?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Sacs</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construite</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Avec la réserve, %L1&#xa0;% des premiers sacs permettent de la construire.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Aucune ne convient à ce sac</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Avec ce sac</translation>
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
        <translation>Aucune position précédente. Celles que vous quitterez en Entraînement apparaîtront ici.</translation>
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
    <message>
        <source>Drill…</source>
        <translation>Exercice…</translation>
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
            <numerusform>Un effacement total en %Ln pièce. Appuyez de nouveau pour chaque étape.</numerusform>
            <numerusform>Un effacement total en %Ln pièces. Appuyez de nouveau pour chaque étape.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Aucun effacement total trouvé en six lignes</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Il faut les règles modernes, les tétrominos et le plateau habituel</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Trop d’appuis (%L1 fois jusqu’ici). Essayez : %2</translation>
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
        <translation>Le camp à revoir, à analyser ou à jouer (S)</translation>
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
    <message>
        <source>Watched</source>
        <translation>Spectateur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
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
        <translation>Fin de partie</translation>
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
        <translation>Hors des %L1 meilleurs. Votre record&#xa0;: %2.</translation>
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
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Si vous partez, le salon ferme pour tout le monde.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Si vous quittez le salon, vous abandonnez le match.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Quitter le salon&#xa0;?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Impossible d’ouvrir le salon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Quitter le salon</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 demande à entrer. Vous pouvez répondre dans le salon.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Retour à la manche</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Salon et discussion</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Abandonner la manche</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>La manche continue</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Dans un salon, la partie ne peut pas être mise en pause.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Match interrompu</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Vous avez gagné la manche</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>La manche ne compte pas</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Les parties se sont désynchronisées&#xa0;: les mêmes touches ont donné des puits différents sur deux ordinateurs.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Une manche s’arrête au bout d’une heure.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Personne ne perd, et les replays sont conservés.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>On attend&#xa0;: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Il faut au moins deux joueurs pour un match.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Prêt</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Jouer le prochain match</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envoi %L1&#xa0;%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Si l’hôte est parti, personne n’a perdu. Si c’est votre connexion qui a été coupée, les autres ont continué sans vous. Les replays sont conservés.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>L’hôte a changé les règles. Elles sont affichées dans le salon.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Voir les puits</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Le salon a une nouvelle invitation. L’ancienne ne fonctionne plus.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Invitation copiée. Collez-la dans une messagerie.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>L’hôte doit vous faire entrer. Donnez-lui ce code, qui s’affiche aussi sur son écran.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Participer</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Aller au match</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Prêt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Connexion perdue. Reconnexion…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Un match est en cours.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Toutes les places sont prises. Vous regardez en attendant qu’une se libère.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Il faut au moins deux joueurs pour un match.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Le match commence quand tous les joueurs sont prêts.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Prochain match&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Les règles ont changé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Joueurs et chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Seul l’hôte peut changer les règles.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Ce match a commencé sans vous. Vous pouvez le regarder, et jouer le suivant.</translation>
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
        <translation>Pas encore de records pour ce jeu.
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
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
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
    <message>
        <source>Play &amp;by ear</source>
        <translation>Jouer à l’&amp;oreille</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Un lecteur d’écran annonce chaque coup, les sons viennent de la colonne de la pièce et, en Zen, les pièces vous attendent.</translation>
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
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln étoile</numerusform>
            <numerusform>%Ln étoiles</numerusform>
        </translation>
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
        <translation>Vitesse de descente</translation>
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
        <translation>La fréquence à laquelle le trou se déplace d’une ligne d’une attaque à la suivante.</translation>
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
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Entrée pour passer la suite</translation>
    </message>
</context>
</TS>
