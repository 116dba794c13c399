<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.minemill.minemill</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minemill</name>
  <summary>Minesweeper and Nine Men's Morris</summary>
  <summary xml:lang="da">Minestryger og Mølle</summary>
  <summary xml:lang="nb">Minesveiper og Mølle</summary>
  <summary xml:lang="de">Minesweeper und Mühle</summary>
  <description>
    <p>Two classic games in one program. Minesweeper has boards that never force a guess, hints that say why, replays and a journey of 48 stages. Nine Men's Morris has ten opponents, a game for two, and a review that shows where a game was lost.</p>
    <p xml:lang="da">To klassiske spil i ét program. Minestryger har brætter, der aldrig tvinger dig til at gætte, tip, der forklarer hvorfor, optagelser af dine spil og en rejse på 48 etaper. Mølle har ti modstandere, spil for to og en gennemgang, der viser, hvor partiet blev tabt.</p>
    <p xml:lang="nb">To klassiske spill i ett program. Minesveiper har brett som aldri tvinger deg til å gjette, tips som forklarer hvorfor, opptak av spillene dine og en reise på 48 etapper. Mølle har ti motstandere, spill for to og en gjennomgang som viser hvor partiet ble tapt.</p>
    <p xml:lang="de">Zwei Klassiker in einem Programm. Minesweeper bietet Bretter, auf denen du nie raten musst, Tipps mit Begründung, Aufzeichnungen und eine Reise in 48 Etappen. Mühle bietet zehn Gegner, das Spiel zu zweit und eine Auswertung, die zeigt, wo eine Partie verloren ging.</p>
    <p>Play with mouse, keyboard, gamepad, touch or a screen reader. It needs no network.</p>
    <p xml:lang="da">Spil med mus, tastatur, gamepad, berøring eller skærmlæser. Det kræver ikke netværk.</p>
    <p xml:lang="nb">Spill med mus, tastatur, håndkontroll, berøring eller skjermleser. Det trenger ikke nett.</p>
    <p xml:lang="de">Spiele mit Maus, Tastatur, Controller, Touchscreen oder Screenreader. Eine Internetverbindung ist nicht nötig.</p>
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
