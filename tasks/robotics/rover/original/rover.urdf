<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <inertial><mass value="36.097"/><inertia ixx="0.732" iyy="1.52" izz="1.91" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.67 0.432 0.238"/></geometry></collision>
  </link>
  <link name="trailing_caster">
    <inertial><mass value="0.34"/><inertia ixx="0.000454" iyy="0.000668" izz="0.000319" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.097 0.043 0.119"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <inertial><mass value="3.435"/><inertia ixx="0.0785" iyy="0.0785" izz="0.00331" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.076 0.076 0.518"/></geometry></collision>
  </link>
  <link name="lidar">
    <inertial><mass value="1.092"/><inertia ixx="0.00162" iyy="0.00162" izz="0.00212" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.108 0.108 0.078"/></geometry></collision>
  </link>
  <link name="core_carousel">
    <inertial><mass value="5.368"/><inertia ixx="0.0279" iyy="0.0279" izz="0.0507" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/core_carousel.stl"/></geometry></visual>
    <collision><geometry><box size="0.238 0.238 0.076"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <inertial><mass value="0.02"/><inertia ixx="2.92e-06" iyy="2.92e-06" izz="3.41e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.032 0.032 0.027"/></geometry></collision>
  </link>
  <link name="core_ejector">
    <inertial><mass value="0.03"/><inertia ixx="6.63e-05" iyy="6.63e-05" izz="1.44e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/core_ejector.stl"/></geometry></visual>
    <collision><geometry><box size="0.017 0.017 0.162"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <inertial><mass value="1.014"/><inertia ixx="0.000333" iyy="0.0177" izz="0.0175" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.454 0.032 0.054"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <inertial><mass value="2.181"/><inertia ixx="0.082" iyy="0.082" izz="0.000873" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.049 0.049 0.67"/></geometry></collision>
  </link>
  <link name="auger">
    <inertial><mass value="0.758"/><inertia ixx="0.0119" iyy="0.0119" izz="0.000212" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/auger.stl"/></geometry></visual>
    <collision><geometry><box size="0.041 0.041 0.432"/></geometry></collision>
  </link>
  <link name="gnss_antenna">
    <inertial><mass value="0.184"/><inertia ixx="9.74e-05" iyy="9.74e-05" izz="0.000177" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/gnss_antenna.stl"/></geometry></visual>
    <collision><geometry><box size="0.076 0.076 0.024"/></geometry></collision>
  </link>
  <link name="left_rear_wheel">
    <inertial><mass value="2.046"/><inertia ixx="0.00922" iyy="0.0159" izz="0.00922" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/left_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.216 0.086 0.216"/></geometry></collision>
  </link>
  <link name="left_front_wheel">
    <inertial><mass value="3.912"/><inertia ixx="0.0176" iyy="0.0304" izz="0.0176" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.216 0.086 0.216"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <inertial><mass value="0.678"/><inertia ixx="0.000209" iyy="0.00771" izz="0.00771" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.367 0.043 0.043"/></geometry></collision>
  </link>
  <link name="scoop">
    <inertial><mass value="0.632"/><inertia ixx="0.000718" iyy="0.000968" izz="0.00124" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/scoop.stl"/></geometry></visual>
    <collision><geometry><box size="0.119 0.097 0.065"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="0.817"/><inertia ixx="0.000268" iyy="0.0142" izz="0.0141" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.454 0.032 0.054"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="0.326"/><inertia ixx="0.00119" iyy="0.0001" izz="0.00119" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.043 0.205 0.043"/></geometry></collision>
  </link>
  <link name="lens_wiper">
    <inertial><mass value="0.002"/><inertia ixx="7.18e-07" iyy="7.07e-07" izz="1.62e-08" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/lens_wiper.stl"/></geometry></visual>
    <collision><geometry><box size="0.004 0.009 0.065"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="2.789"/><inertia ixx="0.0126" iyy="0.0217" izz="0.0126" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.216 0.086 0.216"/></geometry></collision>
  </link>
  <link name="carousel_lid">
    <inertial><mass value="0.443"/><inertia ixx="0.00209" iyy="0.00209" izz="0.00418" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/carousel_lid.stl"/></geometry></visual>
    <collision><geometry><box size="0.238 0.238 0.006"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="4.574"/><inertia ixx="0.0206" iyy="0.0356" izz="0.0206" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/right_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.216 0.086 0.216"/></geometry></collision>
  </link>
  <!-- Swivels by itself -->
  <joint name="trailing_caster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="trailing_caster"/>
    <origin xyz="-0.41 0 -0.13"/>
    <axis xyz="0 0 1"/>
    <limit velocity="21.6" effort="24"/>
  </joint>
  <!-- Ram pushes with oil at 108 bar -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.356 0 0.13"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.374" velocity="0.43" effort="12"/>
  </joint>
  <!-- Shimmed by 0.8 mm to sit level -->
  <joint name="lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="lidar"/>
    <origin xyz="0.27 0 0.162"/>
  </joint>
  <!-- Stepper, 24 pockets a turn -->
  <joint name="core_carousel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="core_carousel"/>
    <origin xyz="0.13 0.097 0.14"/>
    <axis xyz="0 0 1"/>
    <limit velocity="22.5" effort="20"/>
  </joint>
  <!-- Aimed once with a thumbscrew -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="0.367 0.119 0.022"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.38" upper="1.64" velocity="3.2" effort="35"/>
  </joint>
  <!-- One puff from the gas bottle clears the tube -->
  <joint name="core_ejector_joint" type="prismatic">
    <parent link="drill_feed"/>
    <child link="core_ejector"/>
    <origin xyz="0.049 0 -0.065"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.082" velocity="0.13" effort="57"/>
  </joint>
  <!-- Follows the ground; no motor, only the differential bar -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.065 0.259 -0.043"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.30" upper="1.43" velocity="1.1" effort="50"/>
  </joint>
  <!-- Servo; the cable loop limits its travel -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.151 0 0.14"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.58" upper="1.21" velocity="3.9" effort="18"/>
  </joint>
  <!-- Gerotor on the same oil circuit as the feed -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0 0 -0.281"/>
    <axis xyz="0 0 1"/>
    <limit velocity="6.5" effort="41"/>
  </joint>
  <!-- Phase centre measured by Tomás Vasquez -->
  <joint name="gnss_antenna_joint" type="fixed">
    <parent link="mast_pan"/>
    <child link="gnss_antenna"/>
    <origin xyz="0 0 0.756"/>
  </joint>
  <!-- Draws 2.1 A on loose sand -->
  <joint name="left_rear_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_rear_wheel"/>
    <origin xyz="-0.227 0.054 -0.151"/>
    <axis xyz="0 1 0"/>
    <limit velocity="23.4" effort="43"/>
  </joint>
  <!-- Hub motor, 80:1 planetary -->
  <joint name="left_front_wheel_joint" type="continuous">
    <parent link="left_rocker"/>
    <child link="left_front_wheel"/>
    <origin xyz="0.227 0.054 -0.151"/>
    <axis xyz="0 1 0"/>
    <limit velocity="12.6" effort="10"/>
  </joint>
  <!-- Spool valve weeps when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.302 -0.162 0.065"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.33" upper="0.56" velocity="3.2" effort="57"/>
  </joint>
  <!-- Air cylinder, open or shut only -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0.367 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.33" upper="1.87" velocity="2.3" effort="46"/>
  </joint>
  <!-- Free pivot on bronze bushes -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.065 -0.259 -0.043"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.35" upper="1.41" velocity="3.7" effort="45"/>
  </joint>
  <!-- Small 12 V gearmotor with a brake -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.022 0 0.68"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.87" upper="0.33" velocity="3.9" effort="18"/>
  </joint>
  <!-- Shares the air line of the dust blower -->
  <joint name="lens_wiper_joint" type="revolute">
    <parent link="stereo_camera"/>
    <child link="lens_wiper"/>
    <origin xyz="0.024 0 -0.022"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.27" upper="1.16" velocity="0.8" effort="19"/>
  </joint>
  <!-- Encoder counts backwards; the motor driver flips the sign -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_front_wheel"/>
    <origin xyz="0.227 -0.054 -0.151"/>
    <axis xyz="0 1 0"/>
    <limit velocity="7.1" effort="56"/>
  </joint>
  <!-- Lifted by hand, held by a magnet -->
  <joint name="carousel_lid_joint" type="revolute">
    <parent link="core_carousel"/>
    <child link="carousel_lid"/>
    <origin xyz="0 0.119 0.043"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.00" upper="1.68" velocity="2.2" effort="12"/>
  </joint>
  <!-- Brushless unit replaced after the May trial -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.227 -0.054 -0.151"/>
    <axis xyz="0 1 0"/>
    <limit velocity="16.7" effort="45"/>
  </joint>
</robot>
