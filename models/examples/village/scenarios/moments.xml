<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Short scenes, each set up to show one piece of behaviour by itself.</note>

  <include href="ground.xml"/>

  <scenario id="contented" abstract="true">
    <note>Every need starts full, so that a scene has only the motive that it sets.</note>
    <at time="0" each="self is character">
      <effect assign="1" to="needs.social"/>
      <effect assign="1" to="needs.fun"/>
      <effect assign="1" to="needs.education"/>
      <effect assign="1" to="needs.relaxation"/>
    </at>
  </scenario>

  <scenario id="meeting" name="One walks over and the other waits" like="contented" length="20">
    <spawn who="esfp" x="0" y="0"/>
    <spawn who="isfj" x="10" y="0"/>
    <spawn who="stall" x="10" y="0"/>
    <at time="0">
      <effect assign="0.3" to="esfp.needs.social"/>
      <effect assign="0.8" to="isfj.needs.social"/>
    </at>
    <expect name="They meet where the ISFJ stood" happens="talk" stage="perform" by="esfp"
            if="distance(self, stall) below 1.5 and distance(target, stall) == 0"/>
    <expect name="Both gain" that="esfp.needs.social above 0.3 and isfj.needs.social above 0.8"/>
  </scenario>

  <scenario id="pauses" name="Extraverts are ready to talk again sooner" length="3min">
    <note>Two pairs, out of each other's sight, who are kept lonely and have nowhere to go.</note>
    <spawn who="esfj" x="0" y="0"/>
    <spawn who="esfp" x="5" y="0"/>
    <spawn who="isfj" x="0" y="500"/>
    <spawn who="isfp" x="5" y="500"/>
    <at time="0" every="10" each="self is character"><effect assign="0.3" to="needs.social"/></at>
    <expect name="The extraverts talk again and again" happens="talk" by="esfj esfp" least="5"/>
    <expect name="The introverts talk once" happens="talk" by="isfj isfp" least="1" most="1"/>
  </scenario>

  <scenario id="errands" name="Distance is weighed against taste" like="contented" length="1min">
    <note>Two INTJs, far apart. Each has a school that is nearer than the library.</note>
    <spawn id="midway" who="intj" x="0" y="0"/>
    <spawn id="library1" who="library" x="40" y="0"/>
    <spawn id="school1" who="school" x="-30" y="0"/>
    <spawn id="next_door" who="intj" x="0" y="500"/>
    <spawn id="library2" who="library" x="55" y="500"/>
    <spawn id="school2" who="school" x="-4" y="500"/>
    <at time="0" each="self is character"><effect assign="0.3" to="needs.education"/></at>
    <expect name="The library is worth a little further" happens="visit" by="midway" to="library1"/>
    <expect name="It is not worth a long walk" happens="visit" by="next_door" to="school2"/>
    <expect name="Either refills the need" that="needs.education above 0.7"
            each="self is character"/>
  </scenario>

  <scenario id="making_do" name="A need with no place does not hold up the rest" like="contented">
    <spawn who="intj" x="0" y="0"/>
    <spawn who="park" x="10" y="0"/>
    <at time="0">
      <effect assign="0.1" to="intj.needs.education"/>
      <effect assign="0.3" to="intj.needs.fun"/>
    </at>
    <expect name="The INTJ goes to the park, once" happens="visit" least="1" most="1"/>
    <expect name="The routine then goes on" happens="wander" from="20"/>
  </scenario>

  <scenario id="tempers" name="Everyone is angry at once" like="ground" length="1min">
    <at time="0" each="self is character">
      <effect assign="1" to="feeling.anger"/>
    </at>
    <expect name="Each makes for one place" happens="unwind" until="1" least="1" most="1"
            each="self is character"/>
    <expect name="Introverted Rationals go to the library" happens="unwind" until="1"
            by="intj intp" to="library" least="2"/>
    <expect name="Extraverted Rationals go to the school" happens="unwind" until="1"
            by="entj entp" to="school" least="2"/>
    <expect name="Extraverted Artisans go to the disco" happens="unwind" until="1"
            by="estp esfp" to="disco" least="2"/>
    <expect name="Introverted Artisans go to the park" happens="unwind" until="1"
            by="istp isfp" to="park" least="2"/>
    <expect name="Introverted Guardians go home" happens="unwind" until="1"
            by="istj isfj" to="flats" least="2"/>
    <expect name="Extraverted Guardians go to the cafe" happens="unwind" until="1"
            by="estj esfj" to="cafe" least="2"/>
    <expect name="It calms them" happens="unwind" stage="done" if="ekman.anger == 0"
            each="self is character"/>
  </scenario>
</mien>
