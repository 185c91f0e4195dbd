<?xml version="1.0" encoding="UTF-8"?>
<robot name="pim">
  <link name="base_link">
    <inertial><mass value="9.927"/><inertia ixx="0.0534" iyy="0.118" izz="0.0967" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.312 0.14 0.212"/></geometry></collision>
  </link>
  <link name="l_eyelid">
    <visual><geometry><mesh filename="package://pim/l_eyelid.stl"/></geometry></visual>
  </link>
  <link name="r_shoulder">
    <collision><geometry><box size="0.083 0.045 0.048"/></geometry></collision>
  </link>
  <link name="r_elbow">
    <collision><geometry><box size="0.069 0.087 0.045"/></geometry></collision>
  </link>
  <link name="r_thumb">
    <visual><geometry><mesh filename="package://pim/r_thumb.stl"/></geometry></visual>
  </link>
  <link name="l_thigh">
    <visual><geometry><mesh filename="package://pim/l_thigh.stl"/></geometry></visual>
  </link>
  <link name="l_shin">
    <inertial><mass value="0.132"/><inertia ixx="5.85e-05" iyy="6.27e-05" izz="3.11e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/l_shin.stl"/></geometry></visual>
  </link>
  <link name="l_foot">
    <visual><geometry><mesh filename="package://pim/l_foot.stl"/></geometry></visual>
  </link>
  <link name="l_shoulder">
    <visual><geometry><mesh filename="package://pim/l_shoulder.stl"/></geometry></visual>
  </link>
  <link name="l_elbow">
    <visual><geometry><mesh filename="package://pim/l_elbow.stl"/></geometry></visual>
  </link>
  <link name="l_thumb">
    <collision><geometry><box size="0.049 0.08 0.085"/></geometry></collision>
  </link>
  <link name="r_thigh">
    <collision><geometry><box size="0.037 0.049 0.083"/></geometry></collision>
  </link>
  <link name="r_shin">
    <visual><geometry><mesh filename="package://pim/r_shin.stl"/></geometry></visual>
  </link>
  <link name="r_foot">
    <visual><geometry><mesh filename="package://pim/r_foot.stl"/></geometry></visual>
  </link>
  <link name="neck">
    <collision><geometry><box size="0.049 0.077 0.046"/></geometry></collision>
  </link>
  <link name="skull">
    <inertial><mass value="0.106"/><inertia ixx="4.72e-05" iyy="6.9e-05" izz="4.6e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/skull.stl"/></geometry></visual>
  </link>
  <link name="jaw">
    <visual><geometry><mesh filename="package://pim/jaw.stl"/></geometry></visual>
  </link>
  <link name="r_eyelid">
    <inertial><mass value="0.179"/><inertia ixx="7.94e-05" iyy="5.68e-05" izz="8.85e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_eyelid.stl"/></geometry></visual>
  </link>
  <link name="r_shoulder_2">
    <visual><geometry><mesh filename="package://pim/r_shoulder_2.stl"/></geometry></visual>
  </link>
  <link name="r_elbow_2">
    <collision><geometry><box size="0.077 0.07 0.067"/></geometry></collision>
  </link>
  <link name="r_thumb_2">
    <collision><geometry><box size="0.059 0.067 0.078"/></geometry></collision>
  </link>
  <link name="l_thigh_2">
    <collision><geometry><box size="0.041 0.08 0.052"/></geometry></collision>
  </link>
  <link name="l_shin_2">
    <visual><geometry><mesh filename="package://pim/l_shin_2.stl"/></geometry></visual>
  </link>
  <link name="l_foot_2">
    <visual><geometry><mesh filename="package://pim/l_foot_2.stl"/></geometry></visual>
  </link>
  <link name="neck_2">
    <visual><geometry><mesh filename="package://pim/neck_2.stl"/></geometry></visual>
  </link>
  <link name="skull_2">
    <visual><geometry><mesh filename="package://pim/skull_2.stl"/></geometry></visual>
  </link>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="l_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_eyelid"/>
    <origin xyz="0.122 -0.101 0.07"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.49" upper="1.13" effort="75" velocity="2.4"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="r_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder"/>
    <origin xyz="-0.179 0.17 -0.037"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.25" upper="2.83" effort="97" velocity="1.1"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="r_elbow_joint" type="revolute">
    <parent link="r_shoulder"/>
    <child link="r_elbow"/>
    <origin xyz="-0.11 0.143 -0.06"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.97" upper="1.65" effort="11" velocity="2.0"/>
  </joint>
  <!-- Oil at 137 bar -->
  <joint name="r_thumb_joint" type="revolute">
    <parent link="r_elbow"/>
    <child link="r_thumb"/>
    <origin xyz="0.11 0.152 -0.024"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.01" upper="1.14" effort="150" velocity="0.6"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="l_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh"/>
    <origin xyz="-0.116 0.058 0.15"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.44" upper="2.67" effort="13" velocity="1.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="l_shin_joint" type="revolute">
    <parent link="l_thigh"/>
    <child link="l_shin"/>
    <origin xyz="-0.142 -0.071 0.167"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.48" upper="2.58" effort="113" velocity="2.3"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="l_foot_joint" type="revolute">
    <parent link="l_shin"/>
    <child link="l_foot"/>
    <origin xyz="0.08 -0.011 0.077"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.07" upper="2.40" effort="68" velocity="0.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="l_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_shoulder"/>
    <origin xyz="0.092 0.08 0.122"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.99" upper="1.47" effort="171" velocity="1.7"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="l_elbow_joint" type="revolute">
    <parent link="l_shoulder"/>
    <child link="l_elbow"/>
    <origin xyz="0.092 -0.083 0.079"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.79" upper="2.84" effort="174" velocity="3.9"/>
  </joint>
  <!-- Stepper, 1.5 A a phase -->
  <joint name="l_thumb_joint" type="revolute">
    <parent link="l_elbow"/>
    <child link="l_thumb"/>
    <origin xyz="-0.147 0.043 0.041"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.90" upper="2.47" effort="4" velocity="3.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="r_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh"/>
    <origin xyz="-0.044 -0.161 0.102"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.93" upper="2.04" effort="63" velocity="2.7"/>
  </joint>
  <!-- Brushless, 127:1 gearing -->
  <joint name="r_shin_joint" type="revolute">
    <parent link="r_thigh"/>
    <child link="r_shin"/>
    <origin xyz="-0.035 0.014 0.067"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.41" upper="1.66" effort="75" velocity="2.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="r_foot_joint" type="revolute">
    <parent link="r_shin"/>
    <child link="r_foot"/>
    <origin xyz="-0.133 -0.126 -0.087"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.55" upper="0.91" effort="171" velocity="4.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="neck_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck"/>
    <origin xyz="0.026 0.005 0.084"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.97" upper="1.90" effort="64" velocity="1.7"/>
  </joint>
  <!-- Oil at 207 bar -->
  <joint name="skull_joint" type="revolute">
    <parent link="neck"/>
    <child link="skull"/>
    <origin xyz="0.096 0.154 -0.063"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.37" upper="2.17" effort="9" velocity="1.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="jaw_joint" type="revolute">
    <parent link="skull"/>
    <child link="jaw"/>
    <origin xyz="-0.124 0.172 -0.173"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.82" upper="2.82" effort="93" velocity="1.3"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="r_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_eyelid"/>
    <origin xyz="0.092 -0.017 -0.114"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.81" upper="1.02" effort="82" velocity="0.8"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="r_shoulder_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder_2"/>
    <origin xyz="0.017 0.1 -0.072"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.39" upper="0.93" effort="174" velocity="3.0"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="r_elbow_2_joint" type="revolute">
    <parent link="r_shoulder_2"/>
    <child link="r_elbow_2"/>
    <origin xyz="-0.117 -0.164 -0.03"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.81" upper="1.48" effort="60" velocity="1.1"/>
  </joint>
  <!-- Stepper, 2.8 A a phase -->
  <joint name="r_thumb_2_joint" type="revolute">
    <parent link="r_elbow_2"/>
    <child link="r_thumb_2"/>
    <origin xyz="0.113 -0.152 -0.053"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.73" upper="2.46" effort="118" velocity="1.7"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="l_thigh_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh_2"/>
    <origin xyz="0.068 -0.084 -0.136"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.82" upper="2.52" effort="74" velocity="1.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="l_shin_2_joint" type="revolute">
    <parent link="l_thigh_2"/>
    <child link="l_shin_2"/>
    <origin xyz="-0.054 -0.132 0.138"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.10" upper="1.94" effort="159" velocity="1.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="l_foot_2_joint" type="revolute">
    <parent link="l_shin_2"/>
    <child link="l_foot_2"/>
    <origin xyz="0.013 0.053 0.071"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.62" upper="1.38" effort="131" velocity="0.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="neck_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck_2"/>
    <origin xyz="0.116 0.14 0.073"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.64" upper="1.67" effort="12" velocity="2.6"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="skull_2_joint" type="revolute">
    <parent link="neck_2"/>
    <child link="skull_2"/>
    <origin xyz="-0.15 -0.161 0.094"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.74" upper="2.79" effort="142" velocity="3.8"/>
  </joint>
</robot>
