<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="da">Minestryger-stilling</comment>
    <comment xml:lang="nb">Minesveiper-stilling</comment>
    <comment xml:lang="de">Minesweeper-Stellung</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="minemill"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="da">Minestryger-bræt</comment>
    <comment xml:lang="nb">Minesveiper-brett</comment>
    <comment xml:lang="de">Minesweeper-Brett</comment>
    <generic-icon name="minemill"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="da">Minestryger-optagelse</comment>
    <comment xml:lang="nb">Minesveiper-opptak</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="minemill"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-recording">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="da">Minestryger-optagelse</comment>
    <comment xml:lang="nb">Minesveiper-opptak</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung</comment>
    <generic-icon name="minemill"/>
    <!-- AVI video has *.avf too, and is known by its first bytes. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <!-- Chess has *.pgn too, with a weight of 50, and keeps every file that has no tag naming our game. -->
  <mime-type type="application/x-morris-record">
    <comment>Nine Men's Morris game</comment>
    <comment xml:lang="da">Mølleparti</comment>
    <comment xml:lang="nb">Mølleparti</comment>
    <comment xml:lang="de">Mühlepartie</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="minemill"/>
    <glob pattern="*.pgn" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="[Variant &quot;Nine Men"/>
      <match type="string" offset="0:1024" value="[Variant &quot;Lasker Morris"/>
      <match type="string" offset="0:1024" value="[Variant &quot;Twelve Men"/>
      <match type="string" offset="0:1024" value="[GameType &quot;70"/>
    </magic>
  </mime-type>
</mime-info>
