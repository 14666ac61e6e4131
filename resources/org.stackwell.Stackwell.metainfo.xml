<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stackwell.Stackwell</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Stackwell</name>
  <summary>Stack falling pieces and clear rows</summary>
  <summary xml:lang="ar">كدّس القطع المتساقطة وامسح الصفوف</summary>
  <summary xml:lang="cs">Skládejte padající dílky a mažte řady</summary>
  <summary xml:lang="de">Fallende Steine stapeln und Reihen abräumen</summary>
  <summary xml:lang="es">Apila las piezas que caen y borra líneas</summary>
  <summary xml:lang="fr">Empilez les pièces qui tombent et effacez des lignes</summary>
  <summary xml:lang="he">סדרו חלקים נופלים ונקו שורות</summary>
  <summary xml:lang="hi">गिरते टुकड़े जमाएँ और पंक्तियाँ साफ़ करें</summary>
  <summary xml:lang="id">Tumpuk balok yang jatuh dan hapus baris</summary>
  <summary xml:lang="it">Impila i pezzi che cadono ed elimina le righe</summary>
  <summary xml:lang="ja">落ちてくるブロックを積んでラインを消そう</summary>
  <summary xml:lang="ko">떨어지는 블록을 쌓아 줄을 지우세요</summary>
  <summary xml:lang="nl">Stapel vallende blokken en speel rijen weg</summary>
  <summary xml:lang="pl">Układaj spadające klocki i usuwaj rzędy</summary>
  <summary xml:lang="pt_BR">Empilhe as peças que caem e elimine linhas</summary>
  <summary xml:lang="pt_PT">Empilha as peças que caem e limpa linhas</summary>
  <summary xml:lang="ru">Укладывайте падающие фигуры и убирайте ряды</summary>
  <summary xml:lang="sv">Stapla fallande bitar och rensa rader</summary>
  <summary xml:lang="th">เรียงชิ้นที่หล่นลงมาและลบแถว</summary>
  <summary xml:lang="tr">Düşen parçaları dizin ve satırları temizleyin</summary>
  <summary xml:lang="uk">Укладайте фігури, що падають, і очищайте ряди</summary>
  <summary xml:lang="vi">Xếp các khối rơi và xóa hàng</summary>
  <summary xml:lang="zh_CN">堆叠下落的方块并消除整行</summary>
  <summary xml:lang="zh_TW">堆疊落下的方塊並消行</summary>
  <description>
    <p>Stackwell is a falling-block game with ten modes under modern, classic, console and arcade rules. Lessons, puzzles and a review of each game help you to get better. Play against the computer, or against up to seven friends over a network, with no account.</p>
    <p xml:lang="ar">‏Stackwell لعبة مكعبات متساقطة فيها عشرة أنماط بقواعد حديثة وكلاسيكية وقواعد أجهزة الألعاب والأركيد. تساعدك الدروس والألغاز وتحليل كل لعبة على التحسن. العب ضد الحاسوب، أو ضد ما يصل إلى سبعة أصدقاء عبر الشبكة، دون حساب.</p>
    <p xml:lang="cs">Stackwell je hra s padajícími dílky s deseti režimy podle moderních, klasických, konzolových a arkádových pravidel. Lekce, úlohy a rozbor každé hry vám pomohou se zlepšit. Hrajte proti počítači nebo po síti až proti sedmi kamarádům, bez účtu.</p>
    <p xml:lang="de">Stackwell ist ein Spiel mit fallenden Blöcken, mit zehn Modi nach modernen, klassischen, Konsolen- und Arcade-Regeln. Lektionen, Rätsel und eine Analyse jedes Spiels helfen dir, besser zu werden. Spiele gegen den Computer oder übers Netzwerk gegen bis zu sieben Freunde, ganz ohne Konto.</p>
    <p xml:lang="es">Stackwell es un juego de bloques que caen con diez modos y reglas modernas, clásicas, de consola y arcade. Las lecciones, los puzles y el análisis de cada partida te ayudan a mejorar. Juega contra la computadora o en red contra un máximo de siete amigos, sin crear una cuenta.</p>
    <p xml:lang="fr">Stackwell est un jeu de blocs qui tombent, avec dix modes aux règles modernes, classiques, de console ou d’arcade. Des leçons, des puzzles et l’analyse de chaque partie vous aident à progresser. Jouez contre l’ordinateur, ou affrontez jusqu’à sept amis en réseau, sans créer de compte.</p>
    <p xml:lang="he">‏Stackwell הוא משחק של לבנים נופלות, עם עשרה מצבי משחק בחוקים מודרניים, קלאסיים, של קונסולה ושל ארקייד. שיעורים, חידות וניתוח של כל משחק עוזרים לכם להשתפר. שחקו נגד המחשב, או ברשת נגד עד שבעה חברים, בלי חשבון.</p>
    <p xml:lang="hi">Stackwell गिरते ब्लॉकों का खेल है, जिसमें आधुनिक, क्लासिक, कंसोल और आर्केड नियमों वाले दस मोड हैं। पाठ, पहेलियाँ और हर खेल की समीक्षा आपको बेहतर बनने में मदद करते हैं। कंप्यूटर से खेलें, या नेटवर्क पर सात दोस्तों तक से, बिना किसी खाते के।</p>
    <p xml:lang="id">Stackwell adalah permainan balok jatuh dengan sepuluh mode dalam aturan modern, klasik, konsol, dan arkade. Pelajaran, teka-teki, dan ulasan tiap permainan membantumu makin mahir. Lawan komputer, atau hingga tujuh teman lewat jaringan, tanpa akun.</p>
    <p xml:lang="it">Stackwell è un gioco di blocchi che cadono con dieci modalità e regole moderne, classiche, da console e da sala giochi. Lezioni, puzzle e l’analisi di ogni partita ti aiutano a migliorare. Gioca contro il computer o sfida in rete fino a sette amici, senza bisogno di un account.</p>
    <p xml:lang="ja">Stackwell は、モダン、クラシック、家庭用ゲーム機、アーケードのルールで 10 種類のモードを遊べる落ち物パズルゲームです。レッスン、パズル、毎ゲームの解析で上達できます。コンピューターとも、ネットワーク越しに最大 7 人の友達とも、アカウントなしで対戦できます。</p>
    <p xml:lang="ko">Stackwell은 모던, 클래식, 콘솔, 아케이드 규칙으로 열 가지 모드를 즐기는 낙하형 블록 퍼즐 게임입니다. 레슨과 퍼즐, 게임마다 제공되는 분석으로 실력을 키울 수 있습니다. 컴퓨터와 겨루거나, 계정 없이 네트워크로 최대 일곱 명의 친구와 대전하세요.</p>
    <p xml:lang="nl">Stackwell is een spel met vallende blokken, met tien modi en moderne, klassieke, console- en arcaderegels. Lessen, puzzels en een analyse van elk spel helpen je beter te worden. Speel tegen de computer, of via een netwerk tegen maximaal zeven vrienden, zonder account.</p>
    <p xml:lang="pl">Stackwell to gra w spadające klocki z dziesięcioma trybami i zasadami nowoczesnymi, klasycznymi, konsolowymi oraz z automatów. Lekcje, łamigłówki i analiza każdej gry pomagają grać coraz lepiej. Graj z komputerem albo przez sieć nawet z siedmiorgiem znajomych, bez zakładania konta.</p>
    <p xml:lang="pt_BR">O Stackwell é um jogo de blocos que caem, com dez modos e regras modernas, clássicas, de console e de fliperama. Lições, desafios e a análise de cada partida ajudam você a melhorar. Jogue contra o computador ou contra até sete amigos em rede, sem precisar de conta.</p>
    <p xml:lang="pt_PT">O Stackwell é um jogo de blocos em queda com dez modos, com regras modernas, clássicas, de consola e de arcada. As lições, os puzzles e a análise de cada jogo ajudam-te a melhorar. Joga contra o computador, ou em rede contra um máximo de sete amigos, sem precisares de conta.</p>
    <p xml:lang="ru">Stackwell — игра с падающими блоками: десять режимов с современными, классическими, приставочными и аркадными правилами. Уроки, задачи и разбор каждой игры помогут играть лучше. Сражайтесь с компьютером или по сети с друзьями, до семи соперников, без регистрации.</p>
    <p xml:lang="sv">Stackwell är ett spel med fallande block, med tio spellägen och moderna, klassiska, konsol- och arkadregler. Lektioner, pussel och en analys av varje spel hjälper dig att bli bättre. Spela mot datorn, eller mot upp till sju vänner över nätverket, utan konto.</p>
    <p xml:lang="th">Stackwell คือเกมเรียงบล็อกหล่นที่มีสิบโหมด ภายใต้กติกาสมัยใหม่ คลาสสิก เครื่องเกม และอาร์เคด บทเรียน ปริศนา และการวิเคราะห์แต่ละเกมช่วยให้คุณเก่งขึ้น แข่งกับคอมพิวเตอร์ หรือกับเพื่อนสูงสุดเจ็ดคนผ่านเครือข่ายได้โดยไม่ต้องมีบัญชี</p>
    <p xml:lang="tr">Stackwell; modern, klasik, konsol ve arcade kurallarıyla on mod sunan bir düşen blok oyunudur. Dersler, bulmacalar ve her oyunun analizi gelişmenize yardım eder. Bilgisayara karşı ya da hesap açmadan, ağ üzerinden en çok yedi arkadaşınıza karşı oynayın.</p>
    <p xml:lang="uk">Stackwell — гра з фігурами, що падають, із десятьма режимами за сучасними, класичними, консольними й аркадними правилами. Уроки, задачі та аналіз кожної гри допоможуть грати краще. Змагайтеся з комп’ютером або через мережу з друзями, яких може бути до семи, без облікового запису.</p>
    <p xml:lang="vi">Stackwell là trò chơi xếp khối rơi với mười chế độ, theo luật hiện đại, cổ điển, máy chơi game và máy thùng. Các bài học, câu đố và phần phân tích từng ván giúp bạn chơi giỏi hơn. Đấu với máy tính, hoặc với tối đa bảy người bạn qua mạng mà không cần tài khoản.</p>
    <p xml:lang="zh_CN">Stackwell 是一款下落式方块游戏，有十种模式，涵盖现代、经典、游戏机和街机规则。课程、谜题和每局的复盘能帮你不断进步。你可以与电脑对战，也可以与最多七位朋友联机对战，无需账号。</p>
    <p xml:lang="zh_TW">Stackwell 是一款落下式方塊遊戲，有十種模式，涵蓋現代、經典、主機和街機規則。課程、謎題和每局的覆盤都能幫助你進步。你可以和電腦對戰，也可以和最多七位朋友連線對戰，不需要帳號。</p>
  </description>
  <developer id="org.stackwell">
    <name>The Stackwell project</name>
  </developer>
  <launchable type="desktop-id">org.stackwell.Stackwell.desktop</launchable>
  <provides>
    <binary>stackwell</binary>
    <binary>stackwell-cli</binary>
    <mediatype>application/x-stackwell-replay</mediatype>
    <mediatype>application/x-tetrio-replay</mediatype>
    <mediatype>x-scheme-handler/stackwell</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
