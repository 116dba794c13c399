<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.minemill.minemill</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minemill</name>
  <summary>Minesweeper and Nine Men's Morris</summary>
  <summary xml:lang="da">Minestryger og Mølle</summary>
  <summary xml:lang="nb">Minesveiper og Mølle</summary>
  <description>
    <p>Two classic games in one program. Minesweeper has boards that never force a guess, hints that say why, and replays. Nine Men's Morris has four computer levels, a game for two, and a review that shows where a game was lost.</p>
    <p xml:lang="da">To klassiske spil i ét program. Minestryger har brætter, der aldrig tvinger dig til at gætte, tip, der forklarer hvorfor, og optagelser af dine spil. Mølle har fire sværhedsgrader, spil for to og en gennemgang, der viser, hvor partiet blev tabt.</p>
    <p xml:lang="nb">To klassiske spill i ett program. Minesveiper har brett som aldri tvinger deg til å gjette, hint som forklarer hvorfor, og opptak av spillene dine. Mølle har fire nivåer, spill for to og en gjennomgang som viser hvor partiet ble tapt.</p>
    <p>Play with mouse, keyboard, gamepad, touch or a screen reader. It needs no network.</p>
    <p xml:lang="da">Spil med mus, tastatur, gamepad, berøring eller skærmlæser. Det kræver ikke netværk.</p>
    <p xml:lang="nb">Spill med mus, tastatur, spillkontroller, berøring eller skjermleser. Det trenger ikke nett.</p>
  </description>
  <launchable type="desktop-id">minemill.desktop</launchable>
  <provides>
    <binary>minemill</binary>
    <mediatype>application/x-minesweeper-position</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-recording</mediatype>
    <mediatype>application/x-morris-record</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
    <release version="1.1.0" date="2026-12-30"/>
  </releases>
</component>
